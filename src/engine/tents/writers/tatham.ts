import type { Puzzle } from "../puzzle.ts";

/** The letter for each number of blanks before a piece. */
const BLANKS = "_abcdefghijklmnopqrstuvwxy";
const LONGEST_RUN = BLANKS.length - 1;

/** A game ID of Simon Tatham's Tents. Every count must be given. */
export function writeGameId(puzzle: Puzzle): string {
  const { rows, cols, trees, tents, grass = [] } = puzzle;
  // Each piece is written as a tree, and a suffix turns it into something else.
  const suffixes = new Array<string | undefined>(rows * cols);
  for (const { row, col } of grass) suffixes[row * cols + col] = "-";
  for (const { row, col } of tents) suffixes[row * cols + col] = "!";
  for (const { row, col } of trees) suffixes[row * cols + col] = "";
  const imaginaryTree = "";

  let code = "";
  let blanks = 0;
  for (const suffix of [...suffixes, imaginaryTree]) {
    if (suffix !== undefined) {
      code += BLANKS.charAt(blanks) + suffix;
      blanks = 0;
    } else if (++blanks > LONGEST_RUN) {
      code += "z";
      blanks -= LONGEST_RUN;
    }
  }
  return [`${cols}x${rows}:${code}`, ...puzzle.colCounts, ...puzzle.rowCounts].join(",");
}
