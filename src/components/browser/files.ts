import { find } from "./dom.ts";

/** Calls `open` with a file that is chosen in the figure's file field, or dropped on the figure. */
export function onFile(root: HTMLElement, open: (file: File) => void): void {
  const field = find(root, "input[type=file]", HTMLInputElement);
  field.addEventListener("change", () => {
    const file = field.files?.[0];
    if (file) open(file);
    // Otherwise the same file, once mended, could not be chosen again.
    field.value = "";
  });
  root.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", true);
  });
  root.addEventListener("dragleave", () => root.removeAttribute("data-dropping"));
  root.addEventListener("drop", (event) => {
    root.removeAttribute("data-dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/** At most one byte past `limit`, which is enough to tell that a file is too large. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
