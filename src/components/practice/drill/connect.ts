import { find } from "../../browser/dom.ts";
import type { Connection } from "../../player/connection.ts";
import { loadDrill } from "./load-drill.ts";
import { connectPractice } from "./page/practice.ts";

export async function connect(root: HTMLElement): Promise<Connection> {
  const slug = find(root, ".drill-reply", HTMLElement).dataset.slug ?? "";
  try {
    return connectPractice(root, slug, await loadDrill(slug));
  } catch (error) {
    find(root, ".drill-complaint", HTMLElement).textContent =
      "The questions did not load. Check the connection, then reload.";
    throw error;
  }
}
