import { find } from "../../player/dom.ts";
import { loadDrill } from "./load-drill.ts";
import { connectPractice } from "./page/practice.ts";

export function connect(root: HTMLElement): void {
  const reply = find(root, ".drill-reply", HTMLElement);
  const slug = reply.dataset.slug ?? "";
  loadDrill(slug).then(
    (drill) => connectPractice(root, slug, drill),
    () => {
      find(reply, ".drill-complaint", HTMLElement).textContent =
        "The questions did not load. Check the connection, then reload.";
    },
  );
}
