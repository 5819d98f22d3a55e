/** Copies an element's text, and returns what to tell the reader. Plain HTTP has no clipboard. */
export async function copyFrom(source: HTMLElement): Promise<string> {
  const isField = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  if (isField) source.select();
  try {
    await navigator.clipboard.writeText(isField ? source.value : source.innerText);
    return "Copied.";
  } catch {
    source.focus();
    if (!isField) getSelection()?.selectAllChildren(source);
    return "The browser would not copy it. It is selected, for you to copy.";
  }
}
