import { find, onAction, unlessRepeated } from "../../browser/dom.ts";
import { listDiagnostics, marksOf } from "../../player/code/diagnostics.ts";
import type { Editor } from "../../player/code/editor.ts";
import { lightNumbered } from "../../player/code/light-line.ts";
import type { Keeper } from "../../player/saving/keep-scenario.ts";
import { codeOf, keepProgram } from "./keep-program.ts";
import type { Replays } from "./replays.ts";
import type { HeapFigure, HeapScenario, Prepare } from "./run.ts";

export interface Scratchpad {
  prepare: Prepare;
  openSaved(): Promise<void>;
}

/** The scratchpad's listing, which turns into an editor when the reader wants to change it. */
export function connectProgram(
  figure: HeapFigure,
  panel: HTMLElement,
  replays: Replays,
): Scratchpad {
  const listing = find(panel, ".listing", HTMLElement);
  const list = find(panel, ".diagnostics", HTMLElement);
  const code = () => codeOf(figure.scenarios.shown);
  const diagnostics = () => figure.player.run.view(0).diagnostics;
  const rewrite = (text: string) => {
    if (text !== codeOf(figure.scenarios.latest)) figure.scenarios.edit({ programs: [text] });
  };
  /** What the editor last handed over. The reader may type more before its run is shown. */
  let typed: string | undefined;
  let editor: Editor | undefined;
  let keeper: Keeper<HeapScenario> | undefined;

  function showScenario(): void {
    if (!editor) return;
    if (code() !== typed) editor.text = code();
    typed = undefined;
    editor.flag(marksOf(editor.text === code() ? diagnostics() : []));
    listDiagnostics(list, diagnostics());
  }

  async function prepare(scenario: HeapScenario): Promise<void> {
    const [editing] = await Promise.all([import("./editing.ts"), replays.load(scenario)]);
    if (editor) return;
    editor = new editing.Editor(find(panel, ".editor", HTMLElement), {
      text: code(),
      label: "Java program",
      language: editing.java(),
      onType: (text) => keeper?.save({ programs: [text] }),
      onPause: (text) => rewrite((typed = text)),
    });
    panel.toggleAttribute("data-editing", true);
    editing.connectDisplay(figure, panel, replays);
    showScenario();
  }

  async function edit(then: (editor: Editor) => void): Promise<void> {
    if (!editor) await figure.messages.fetch(prepare(figure.scenarios.shown));
    if (editor) then(editor);
  }

  function applyQuickFix({ target }: MouseEvent): void {
    const button = (target as Element).closest<HTMLElement>("[data-quick-fix]");
    const quickFix = diagnostics()[Number(button?.dataset.quickFix)]?.quickFix;
    if (!quickFix || figure.scenarios.latest !== figure.scenarios.shown) return;
    const fixed = code().slice(0, quickFix.from) + quickFix.insert + code().slice(quickFix.to);
    void edit(() => {
      rewrite(fixed);
      // The button has gone. Focus in the editor would raise a phone's keyboard over the result.
      const stage = find(figure.root, ".stage", HTMLElement);
      stage.focus({ preventScroll: true });
      stage.scrollIntoView({ block: "nearest" });
    });
  }

  onAction(panel, "edit", () => void edit((opened) => opened.focus()));
  listing.addEventListener("click", ({ target }) => {
    const line = (target as Element).closest<HTMLElement>("[data-line]")?.dataset.line;
    // A finger on the listing is more likely scrolling, and a selection is being copied.
    const isMeant = matchMedia("(hover: hover)").matches && getSelection()?.isCollapsed;
    if (line && isMeant) void edit((opened) => opened.focus(Number(line)));
  });
  list.addEventListener("click", unlessRepeated(applyQuickFix));

  figure.scenarios.onShow(showScenario);

  figure.player.onMove(({ view: { programLine } }) => {
    if (editor) editor.light(programLine);
    else lightNumbered(listing, programLine);
  });
  return {
    prepare,
    async openSaved() {
      keeper = await keepProgram(figure, prepare);
    },
  };
}
