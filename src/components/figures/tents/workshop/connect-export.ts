import type { PuzzleFormat } from "../../../../engine/tents/format-puzzle.ts";
import type { Rules } from "../../../../engine/tents/puzzle.ts";
import { copyFrom } from "../../../browser/copy.ts";
import { find, onAction, setAvailable } from "../../../browser/dom.ts";
import { download } from "../../../browser/download.ts";
import type { TentsGame } from "../game.ts";
import { exportPuzzle, formatFor } from "./export.ts";

export function connectExport(game: TentsGame): void {
  const drawer = find(game.figure.root, "[data-drawer=export]", HTMLDetailsElement);
  const format = find(drawer, "select", HTMLSelectElement);
  const withMoves = find(drawer, "[name=withMoves]", HTMLInputElement);
  const field = find(drawer, "textarea", HTMLTextAreaElement);
  const warning = find(drawer, ".warning", HTMLElement);
  const outcome = find(drawer, "output", HTMLElement);
  /** The reader's choice of format lasts as long as the rules that it was made for. */
  let chosenFor: Rules | undefined;

  function write(): void {
    if (!drawer.open) return;
    const puzzle = withMoves.checked ? game.board() : game.own().puzzle;
    if (chosenFor !== puzzle.rules) [format.value, chosenFor] = [formatFor(puzzle), undefined];
    outcome.textContent = "";
    try {
      const written = exportPuzzle(puzzle, format.value as PuzzleFormat);
      [field.value, warning.textContent] = [written.text, written.warning];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      [field.value, warning.textContent] = ["", error.message];
    }
    for (const action of ["copy", "download"]) setAvailable(drawer, action, field.value !== "");
  }

  format.addEventListener("change", () => (chosenFor = game.own().puzzle.rules));
  for (const type of ["change", "toggle"]) drawer.addEventListener(type, write);
  game.figure.scenarios.onShow(write);
  onAction(drawer, "copy", () => void copyFrom(field).then((said) => (outcome.textContent = said)));
  onAction(drawer, "download", () => download("puzzle.txt", `${field.value}\n`));
}
