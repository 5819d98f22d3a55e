import type { Cell } from "../../engine/tents/position.ts";
import type { Puzzle } from "../../engine/tents/puzzle.ts";
import { Board } from "./board.ts";
import { isOpen } from "./grid.ts";
import { searchByLearning } from "./learning/search-by-learning.ts";
import { TentsSolver, type Settings } from "./tents-solver.ts";

export interface TentsResult {
  /** 2 means two or more. */
  solutions: 0 | 1 | 2;
  /** A solution's tents in reading order; with no solution, only those already placed. */
  tents: Cell[];
}

/** Enough steps for the puzzles that people set, and a few hundredths of a second at most. */
export const USUAL_PATIENCE = 1_000;

/** A board with the puzzle's tents on it, and grass on those of `grass` that are empty. */
export function setOut(puzzle: Puzzle, grass: readonly Cell[]): Board {
  const board = new Board(puzzle);
  board.apply({ grass: [...new Set(grass.map((cell) => board.at(cell)))].filter(isOpen) });
  return board;
}

/** Solves step by step, and hands a board that outlasts its patience to the learning search. */
export function search(
  puzzle: Puzzle,
  grass: readonly Cell[],
  settings: Settings,
): TentsResult & { gaveUp: boolean } {
  const board = setOut(puzzle, grass);
  const placed = board.tents();
  const solver = new TentsSolver(board, settings);
  const gaveUp = !solver.solve();
  const [first, second] = gaveUp
    ? searchByLearning(setOut(puzzle, grass), solver.solutions, settings.deadline)
    : solver.solutions;
  if (!first) return { solutions: 0, tents: placed, gaveUp };
  return { solutions: second ? 2 : 1, tents: first, gaveUp };
}
