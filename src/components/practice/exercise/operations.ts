import type { Comparison } from "../../../checker/report.ts";
import { find } from "../../browser/dom.ts";

/** A button for each operation. A whole game has too many, and its turns need no listing. */
export function listOperations(list: Element, { steps, rival }: Comparison): void {
  const items = (rival === "Best" ? [] : steps).map(({ label }, at) => {
    const item = list.ownerDocument.createElement("li");
    const button = item.appendChild(list.ownerDocument.createElement("button"));
    button.setAttribute("type", "button");
    button.setAttribute("data-step", String(at));
    button.textContent = label;
    return item;
  });
  list.replaceChildren(...items);
}

export function showStep(root: HTMLElement, { steps }: Comparison, at: number): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-step]")) {
    button.ariaCurrent = button.dataset.step === String(at) ? "step" : null;
  }
  const printed = steps[at]?.yours?.printed ?? [];
  const output = find(root, ".printed", HTMLElement);
  output.hidden = printed.length === 0;
  output.textContent = printed.join("\n");
}
