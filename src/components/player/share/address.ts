import type { Connection } from "../connection.ts";
import { writeFragment } from "../../../engine/link-fragment.ts";

export const ID_PREFIX = "figure-";

/** The page's address with neither query nor fragment. */
export function pageAddress(): string {
  return location.origin + location.pathname;
}

export function nameOf(frame: Element): string {
  return frame.id.slice(ID_PREFIX.length);
}

/** The fragment that leads to a figure as it stands, at the given step. */
export async function fragmentFor(frame: Element, connection: Connection, step: number) {
  const linker = await connection.loadLinker();
  return writeFragment({ figure: nameOf(frame), data: linker.pack(), step });
}
