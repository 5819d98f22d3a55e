/** Copies a field's text, and returns what to tell the reader. Plain HTTP has no clipboard. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied.";
  } catch {
    field.focus();
    return "The browser would not copy it. It is selected, for you to copy.";
  }
}
