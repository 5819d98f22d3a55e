import { fromMarkup } from "../../../engine/sentence.ts";
import type { Diagnostic } from "../../../java/interpreter/steps.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";

/** Fills a list with a program's problems. A quick fix's button carries its place in `diagnostics`. */
export function listDiagnostics(list: Element, diagnostics: readonly Diagnostic[]): void {
  const make = (tag: string, message: string) => {
    const element = list.ownerDocument.createElement(tag);
    writeSentence(element, fromMarkup(message));
    return element;
  };
  const items = diagnostics.map(({ severity, span, message, quickFix }, index) => {
    const item = make("li", message);
    item.className = severity;
    item.prepend(make("strong", `Line ${span.line}. `));
    if (quickFix) {
      const button = make("button", quickFix.label);
      button.setAttribute("data-quick-fix", String(index));
      item.append(button);
    }
    return item;
  });
  list.replaceChildren(...items);
}
