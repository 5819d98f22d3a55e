import { requireBetween } from "../integers.ts";
import { LIMITS } from "../limits.ts";
import { boardOf } from "./check-puzzle.ts";
import type { Puzzle } from "./puzzle.ts";

export function requireSolvableSize(rows: number, cols: number): void {
  const most = LIMITS.solvedSide;
  if (rows > most || cols > most) {
    const limit = `Boards are solved and generated up to ${most} × ${most}`;
    throw new RangeError(`${limit}, and this one is ${rows} × ${cols}.`);
  }
  requireBetween("The number of rows", rows, 1, most);
  requireBetween("The number of columns", cols, 1, most);
}

/** Throws a RangeError unless the data could be a board. */
export function requirePuzzle(puzzle: Puzzle): void {
  requireShape(puzzle);
  boardOf(puzzle);
}

export function requireSolvable(puzzle: Puzzle): void {
  requireShape(puzzle);
  requireSolvableSize(puzzle.rows, puzzle.cols);
  boardOf(puzzle);
}

/** Callers in plain JavaScript can pass anything. */
function requireShape(puzzle: unknown): void {
  const { trees, tents, grass = [] } = Object(puzzle) as Partial<Puzzle>;
  if ([trees, tents, grass].every(isCellList)) return;
  const shape = "an object whose trees and tents are lists of { row, col }";
  throw new RangeError(`A puzzle is ${shape}. To read one from text, use parsePuzzle.`);
}

function isCellList(cells: unknown): boolean {
  return Array.isArray(cells) && cells.every((cell) => typeof cell === "object" && cell !== null);
}
