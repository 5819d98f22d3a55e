import type { Cell } from "../../../../engine/tents/position.ts";
import type { Line } from "../../../../engine/tents/problems.ts";
import { noCounts, type Puzzle } from "../../../../engine/tents/puzzle.ts";
import { nameOf } from "../scenario.ts";

export function toggleTree(puzzle: Puzzle, cell: Cell): Puzzle {
  const without = (cells: Cell[] = []) => cells.filter((other) => nameOf(other) !== nameOf(cell));
  const others = without(puzzle.trees);
  const trees = others.length < puzzle.trees.length ? others : [...others, cell];
  return { ...puzzle, trees, tents: without(puzzle.tents), grass: without(puzzle.grass) };
}

/** From no count, through every count that could be met, and back to none. */
export function cycleCount(puzzle: Puzzle, { axis, index }: Line): Puzzle {
  const counts = puzzle[`${axis}Counts`];
  const next = (counts[index] ?? -1) + 1;
  const most = Math.ceil((axis === "row" ? puzzle.cols : puzzle.rows) / 2);
  return {
    ...puzzle,
    rules: "classic",
    [`${axis}Counts`]: counts.with(index, next > most ? null : next),
  };
}

/** Makes the tents on the board the intended answer: counts them, and then takes them away. */
export function countTents(puzzle: Puzzle): Puzzle {
  if (puzzle.tents.length === 0) throw new RangeError("Pitch the tents of your solution first.");
  const tally = (axis: Line["axis"]) =>
    puzzle[`${axis}Counts`].map(
      (_, index) => puzzle.tents.filter((tent) => tent[axis] === index).length,
    );
  return {
    ...puzzle,
    rules: "classic",
    rowCounts: tally("row"),
    colCounts: tally("col"),
    tents: [],
    grass: [],
  };
}

export function clearCounts(puzzle: Puzzle): Puzzle {
  return { ...puzzle, rowCounts: noCounts(puzzle.rows), colCounts: noCounts(puzzle.cols) };
}
