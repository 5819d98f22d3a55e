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
  onDrop(root, ({ files: [file] }) => file && open(file));
}

/** Calls `take` when files are dropped on the figure. What it is given is emptied once it returns. */
export function onDrop(root: HTMLElement, take: (dropped: DataTransfer) => void): void {
  root.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", true);
  });
  root.addEventListener("dragleave", () => root.removeAttribute("data-dropping"));
  const drop = (event: DragEvent) => {
    root.removeAttribute("data-dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer);
  };
  // Captured, or an editor would take the files for text to insert.
  root.addEventListener("drop", drop, { capture: true });
}

/** At most one byte past `limit`, which is enough to tell that a file is too large. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
