import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { find, onAction } from "../../player/dom.ts";
import { cellNamed } from "./choices.ts";
import type { TentsGame } from "./game.ts";
import { LONGEST_WHOLE_SIDE } from "./layout.ts";

const puzzleOf = (option: HTMLOptionElement | undefined) =>
  JSON.parse(option?.dataset.puzzle ?? "null") as Puzzle | null;
const cluesOf = (puzzle: Puzzle | null) =>
  JSON.stringify([puzzle?.trees, puzzle?.rowCounts, puzzle?.colCounts]);

/** Which puzzle is on show. Its first option stands for any that is not in the list. */
export function connectPicker(game: TentsGame, picker: HTMLSelectElement): void {
  picker.addEventListener("change", () => {
    const puzzle = puzzleOf(picker.selectedOptions[0]);
    if (puzzle) game.begin(puzzle);
  });
  game.figure.onScenario(({ puzzle }) => {
    const clues = cluesOf(puzzle);
    picker.selectedIndex = Math.max(
      0,
      [...picker.options].findIndex((option) => cluesOf(puzzleOf(option)) === clues),
    );
  });
}

/** Which part of it is on show, when it is too large to show whole. */
export function connectPanning({ figure, display }: TentsGame): void {
  const pad = find(figure.root, ".pan", HTMLElement);
  onAction(pad, "pan", (button) => {
    const first = figure.root.querySelector<SVGElement>(".stage .cell[data-target]")?.dataset
      .target;
    const [corner, way] = [
      first ? cellNamed(first) : display.corner,
      cellNamed(button.dataset.way ?? ""),
    ];
    const stride = LONGEST_WHOLE_SIDE >> 1;
    display.corner = {
      row: (corner?.row ?? 0) + stride * way.row,
      col: (corner?.col ?? 0) + stride * way.col,
    };
    figure.redraw();
  });
  figure.onScenario(
    ({ puzzle }) => (pad.hidden = Math.max(puzzle.rows, puzzle.cols) <= LONGEST_WHOLE_SIDE),
  );
}
