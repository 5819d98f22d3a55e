import type { KeyType } from "../../../../../engine/hashing/plain-key.ts";
import { find } from "../../../../browser/dom.ts";
import { onFile } from "../../../../browser/files.ts";
import type { Fill, Preview } from "./preview.ts";
import { report } from "./report.ts";

export interface KeyImport {
  /** Call this when the table no longer holds the file's keys. It is safe to call inside `fill`. */
  clear: () => void;
}

/** Opens a file that is chosen or dropped on `root`. The code that reads it is fetched only then. */
export function connectImport(
  root: HTMLElement,
  keyTypeInForce: () => KeyType,
  fill: Fill,
): KeyImport {
  const panel = find(root, ".key-import", HTMLElement);
  let preview: Preview | undefined;

  async function open(file: File): Promise<void> {
    panel.closest("details")?.toggleAttribute("open", true);
    const loaded = await import("./preview.ts").catch(() => undefined);
    if (loaded) {
      preview ??= new loaded.Preview(panel, fill);
      await preview.open(file, keyTypeInForce());
    } else {
      report(panel, "The reader of files did not load. Check the connection, then reload.", true);
    }
    panel.scrollIntoView({ block: "nearest" });
  }
  onFile(root, (file) => void open(file));
  return { clear: () => preview?.clear() };
}
