import { find } from "../../../../browser/dom.ts";

/** The panel's one message. An empty one hides it. */
export function report(panel: HTMLElement, message: string, isRefusal = false): void {
  const output = find(panel, "output", HTMLOutputElement);
  output.textContent = message;
  output.classList.toggle("refusal", isRefusal);
}
