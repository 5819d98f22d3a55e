import type { Diagnostic } from "../../../engine/java/steps.ts";

/** Fills a list with a program's problems. A mend's button carries its place in `diagnostics`. */
export function listDiagnostics(list: Element, diagnostics: readonly Diagnostic[]): void {
  const make = (tag: string, content: string) =>
    Object.assign(list.ownerDocument.createElement(tag), { textContent: content });
  const items = diagnostics.map(({ severity, span, message, mend }, index) => {
    const item = make("li", "");
    item.className = severity;
    item.append(make("strong", `Line ${span.line}. `), message);
    if (mend) {
      const button = make("button", mend.label);
      button.setAttribute("data-mend", String(index));
      item.append(button);
    }
    return item;
  });
  list.replaceChildren(...items);
}
