/** The arrows move through the results, and typing from any of them goes on in the field. */
export function connectKeys(dialog: HTMLElement, field: HTMLInputElement, list: HTMLElement): void {
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = [field, ...list.querySelectorAll("a")];
    const here = stops.findIndex((stop) => stop === event.target);
    if (here < 0) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      stops.at((here + (event.key === "ArrowDown" ? 1 : -1)) % stops.length)?.focus();
    } else if (event.key.length === 1 || event.key === "Backspace") {
      field.focus();
    }
  });
}
