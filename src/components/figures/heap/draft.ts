import { find, onAction } from "../../browser/dom.ts";
import { demand, Stored } from "../../browser/storage.ts";
import type { HeapFigure } from "./run.ts";

/**
 * Saves the reader's version of a program. On a later visit it is offered and not forced on them,
 * because the lesson's text speaks of the original.
 */
export function keepDraft(
  figure: HeapFigure,
  panel: HTMLElement,
  open: (draft: string) => void,
): void {
  const draft = new Stored(`draft.${figure.name}`, 1, (value) => {
    demand(typeof value === "string");
    return value;
  });
  const original = figure.opening.scenario.programs.join("");
  const saved = draft.read();
  find(panel, "[data-action=resume]", HTMLElement).hidden = saved === undefined;
  onAction(panel, "resume", (button) => {
    figure.isVisiting = false;
    open(saved ?? original);
    button.hidden = true;
  });

  figure.onOwnChange(({ programs }) => {
    if (programs.join("") !== original) draft.write(programs.join(""));
  });
}
