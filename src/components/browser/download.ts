export function download(name: string, content: string | Blob): void {
  const blob = content instanceof Blob ? content : new Blob([content], { type: "text/plain" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
