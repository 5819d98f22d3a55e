import { fromMarkup } from "../../../engine/sentence.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";

/** What is unsupported stops a run, and so is marked as an error is. */
export function markOf(severity: Diagnostic["severity"]): "error" | "warning" {
  return severity === "warning" ? severity : "error";
}

/** Fills a list with a program's problems. A quick fix's button carries its place in `diagnostics`. */
export function listDiagnostics(list: Element, diagnostics: readonly Diagnostic[]): void {
  const make = (tag: string, message: string) => {
    const element = list.ownerDocument.createElement(tag);
    writeSentence(element, fromMarkup(message));
    return element;
  };
  const items = diagnostics.map(({ severity, span, message, quickFix }, index) => {
    const item = make("li", message);
    item.className = markOf(severity);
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
