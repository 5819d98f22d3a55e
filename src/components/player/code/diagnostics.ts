import { fromMarkup } from "../../../engine/sentence.ts";
import type { Diagnostic } from "../../../java/problem.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";

/**
 * Fills a list with a program's problems. With `placeOf`, each begins with a button that names its
 * place. A button carries its problem's index in `data-place` or `data-quick-fix`.
 */
export function listDiagnostics(
  list: Element,
  diagnostics: readonly Diagnostic[],
  placeOf?: (diagnostic: Diagnostic) => string,
): void {
  const make = (tag: string, message: string) => {
    const element = list.ownerDocument.createElement(tag);
    writeSentence(element, fromMarkup(message));
    return element;
  };
  const items = diagnostics.map((diagnostic, index) => {
    const { severity, span, message, quickFix } = diagnostic;
    const button = (label: string, role: string) => {
      const element = make("button", label);
      element.setAttribute(`data-${role}`, String(index));
      return element;
    };
    const item = make("li", message);
    item.className = severity;
    item.prepend(
      placeOf ? button(placeOf(diagnostic), "place") : make("strong", `Line ${span.line}. `),
    );
    if (quickFix) item.append(button(quickFix.label, "quick-fix"));
    return item;
  });
  list.replaceChildren(...items);
}

/** The problems as the editor underlines them. */
export function marksOf(diagnostics: readonly Diagnostic[]) {
  return diagnostics.map(({ span: { from, to }, severity, message }) => ({
    from,
    to,
    severity: severity === "unsupported" ? ("info" as const) : severity,
    message: message.replaceAll("`", ""),
  }));
}
