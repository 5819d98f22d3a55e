import { requireBetween } from "../integers.ts";
import type { StepOptions } from "../step-listener.ts";
import { positionOf, type Cell } from "./position.ts";
import { statusOf, type Problem, type Status } from "./problems.ts";
import { RULE_SETS, type Counts, type Puzzle } from "./puzzle.ts";
import type { TentStep } from "./steps.ts";
import { TentTree } from "./tent-tree.ts";

export interface Report {
  status: Status;
  problems: Problem[];
}

export function checkPuzzle(puzzle: Puzzle): Report {
  const problems = boardOf(puzzle).findProblems();
  return { status: statusOf(problems), problems };
}

/** Sets a puzzle out on a board. Throws if the data could not be one. */
export function boardOf(puzzle: Puzzle, options?: StepOptions<TentStep>): TentTree {
  const { rows, cols, rules, rowCounts, colCounts } = puzzle;
  if (!RULE_SETS.includes(rules)) {
    throw new RangeError(`The rules are "simple" or "classic", not ${JSON.stringify(rules)}.`);
  }
  const settings = { ...options, rules, rowCounts, colCounts };
  const board = new TentTree(rows, cols, puzzle.tentSymbol, puzzle.treeSymbol, settings);
  requireCounts("rowCounts", rowCounts, rows);
  requireCounts("colCounts", colCounts, cols);
  for (const cell of puzzle.trees) place(board, cell, board.getTreeSymbol());
  for (const cell of puzzle.tents) place(board, cell, board.getTentSymbol());
  return board;
}

function requireCounts(name: string, counts: Counts, length: number): void {
  if (!Array.isArray(counts) || counts.length !== length) {
    throw new RangeError(`${name} must have ${length} entries, with null for a missing count.`);
  }
  for (const count of counts) requireBetween(`Each of ${name}`, count ?? 0, 0, 255);
}

function place(board: TentTree, cell: Cell, symbol: string): void {
  const pos = positionOf(cell);
  if (board.set(pos, symbol)) return;
  const fault = board.isValidPosition(pos) ? "is listed twice" : "is outside the board";
  throw new RangeError(`The cell ${pos.toString()} ${fault}.`);
}
