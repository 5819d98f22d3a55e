import { count } from "../../../../engine/wording.ts";
import type { Diagnostic } from "../../../../java/problem.ts";
import { fileNameOf } from "../../../../java/source.ts";
import { find, unlessRepeated } from "../../../browser/dom.ts";
import { listDiagnostics } from "../../../player/code/diagnostics.ts";
import type { Lab } from "../lab.ts";
import { errorsIn } from "../status.ts";

const MOST_LISTED = 50;

/** Errors are listed in place of the picture, since there is none. Warnings go over the console. */
export function connectProblems(lab: Lab): void {
  const { code, runner } = lab;
  const { root } = lab.figure;
  let shown: Diagnostic[] | undefined;

  function connectList(selector: string) {
    const list = find(root, selector, HTMLElement);
    let listed: Diagnostic[] = [];
    list.onclick = unlessRepeated(({ target }: MouseEvent) => {
      const { place, quickFix } = (target as Element).closest("button")?.dataset ?? {};
      const diagnostic = listed[Number(place ?? quickFix)];
      if (diagnostic) (place ? goTo : fix)(diagnostic);
    });
    return (diagnostics: Diagnostic[]) => {
      listed = diagnostics.slice(0, MOST_LISTED);
      listDiagnostics(list, listed, ({ path, span }) => {
        return `${fileNameOf({ path, text: "" })}, line ${span.line}`;
      });
    };
  }

  function goTo({ path, span }: Diagnostic): void {
    code.open(path);
    code.editor?.focus(span.line);
    code.editor?.reveal(span.line);
  }

  function fix({ path, span, quickFix }: Diagnostic): void {
    // The text has changed since the list was made, so the fix would land in the wrong place.
    if (!quickFix || lab.status.diagnostics !== shown) return;
    code.open(path);
    code.editor?.change(quickFix);
    code.editor?.reveal(span.line);
    // The button is about to go. Focus in the editor would raise a phone's keyboard.
    find(root, "[data-action=run]", HTMLElement).focus({ preventScroll: true });
  }

  const listErrors = connectList(".errors .diagnostics");
  const listWarnings = connectList(".warnings .diagnostics");
  const warningCount = find(root, ".warnings summary", HTMLElement);

  runner.onChange(() => {
    const { status } = lab;
    if (status.state === "compiling" || status.diagnostics === shown) return;
    shown = status.diagnostics;
    const errors = errorsIn(status);
    const warnings = shown.filter((diagnostic) => !errors.includes(diagnostic));
    listErrors(errors);
    listWarnings(warnings);
    warningCount.textContent = count(warnings.length, "warning");
    find(root, ".warnings", HTMLElement).hidden = warnings.length === 0;
    root.toggleAttribute("data-refused", errors.length > 0);
    code.flag(shown);

    const [first] = errors;
    if (!first || !lab.followsRun) return;
    code.open(first.path);
    code.editor?.reveal(first.span.line);
  });
}
