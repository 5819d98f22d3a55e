import type { Diagnostic } from "../../../java/steps.ts";
import { fromMarkup, writeSentence } from "../../../engine/sentence.ts";

/** Fills a list with a program's problems. A mend's button carries its place in `diagnostics`. */
export function listDiagnostics(list: Element, diagnostics: readonly Diagnostic[]): void {
  const make = (tag: string, message: string) => {
    const element = list.ownerDocument.createElement(tag);
    writeSentence(element, fromMarkup(message));
    return element;
  };
  const items = diagnostics.map(({ severity, span, message, mend }, index) => {
    const item = make("li", message);
    item.className = severity;
    item.prepend(make("strong", `Line ${span.line}. `));
    if (mend) {
      const button = make("button", mend.label);
      button.setAttribute("data-mend", String(index));
      item.append(button);
    }
    return item;
  });
  list.replaceChildren(...items);
}
