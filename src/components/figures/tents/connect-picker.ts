import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentsGame } from "./game.ts";

const puzzleOf = (option: HTMLOptionElement | undefined) =>
  JSON.parse(option?.dataset.puzzle ?? "null") as Puzzle | null;
const cluesOf = (puzzle: Puzzle | null) =>
  JSON.stringify([puzzle?.trees, puzzle?.tents, puzzle?.rowCounts, puzzle?.colCounts]);

/** The option that gives a puzzle. The first stands for any puzzle that is not in the list. */
export function optionFor(puzzle: Puzzle, { options }: HTMLSelectElement): number {
  const clues = cluesOf(puzzle);
  return Math.max(
    0,
    [...options].findIndex((option) => cluesOf(puzzleOf(option)) === clues),
  );
}

export function connectPicker(game: TentsGame, picker: HTMLSelectElement): void {
  picker.addEventListener("change", () => {
    const puzzle = puzzleOf(picker.selectedOptions[0]);
    if (puzzle) game.present(puzzle);
  });
  game.figure.scenarios.onShow(({ puzzle }) => (picker.selectedIndex = optionFor(puzzle, picker)));
}
