import { find, onAction } from "../../browser/dom.ts";
import type { Editor } from "../../source/editor.ts";
import { lightOnly } from "../../source/light-line.ts";
import { listDiagnostics } from "./diagnostics.ts";
import { keepDraft } from "./draft.ts";
import type { Interpreter } from "./interpreter.ts";
import type { HeapFigure } from "./run.ts";

/**
 * The scratchpad's listing, which turns into an editor when the reader wants to change it. Returns
 * the way to make it ready for another program.
 */
export function connectProgram(
  figure: HeapFigure,
  panel: HTMLElement,
  interpreter: Interpreter,
): () => Promise<void> {
  const listing = find(panel, ".listing", HTMLElement);
  const list = find(panel, ".diagnostics", HTMLElement);
  const code = () => figure.scenario.programs.join("");
  const diagnostics = () => figure.player.run.view(0).diagnostics;
  const rewrite = (text: string) => {
    if (text !== code()) figure.open({ programs: [text] });
  };
  let editor: Editor | undefined;

  function showScenario(): void {
    if (!editor) return;
    editor.text = code();
    editor.flag(
      diagnostics().map(({ span: { from, to }, severity, message }) => ({
        from,
        to,
        severity,
        message: message.replaceAll("`", ""),
      })),
    );
    listDiagnostics(list, diagnostics());
  }

  async function edit(then: (editor: Editor) => void): Promise<void> {
    const loaded = await figure.fetch(Promise.all([import("./editing.ts"), interpreter.load()]));
    if (!loaded) return;
    const [editing] = loaded;
    if (!editor) {
      const options = {
        text: code(),
        label: "Java program",
        language: editing.java(),
        onEdit: rewrite,
      };
      editor = new editing.Editor(find(panel, ".editor", HTMLElement), options);
      panel.toggleAttribute("data-editing", true);
      showScenario();
    }
    then(editor);
  }

  onAction(panel, "edit", () => void edit((opened) => opened.focus()));
  listing.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
    // A finger on the listing is more likely scrolling, and a selection is being copied.
    const isMeant = matchMedia("(hover: hover)").matches && getSelection()?.isCollapsed;
    if (line && isMeant) void edit((opened) => opened.focus(Number(line)));
  });
  list.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-mend]");
    const mend = diagnostics()[Number(button?.dataset.mend)]?.mend;
    if (!mend) return;
    void edit(() => {
      rewrite(code().slice(0, mend.from) + mend.insert + code().slice(mend.to));
      // The button has gone. Focus in the editor would raise a phone's keyboard over the result.
      const stage = find(figure.root, ".stage", HTMLElement);
      stage.focus({ preventScroll: true });
      stage.scrollIntoView({ block: "nearest" });
    });
  });

  figure.onScenario(showScenario);
  keepDraft(figure, panel, (draft) => void edit(() => rewrite(draft)));
  figure.player.onMove(({ view: { programLine } }) => {
    if (editor) editor.light(programLine);
    else
      lightOnly(listing, [
        ...listing.querySelectorAll<HTMLElement>(`[data-line="${programLine ?? ""}"]`),
      ]);
  });
  return () => edit(() => undefined);
}
