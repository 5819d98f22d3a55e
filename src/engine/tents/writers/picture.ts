import { DEFAULT_TENT, DEFAULT_TREE, EMPTY_CELL, type Puzzle } from "../puzzle.ts";

/** One line to a row, with a space between cells. A picture always uses O and X. */
export function writePicture({ rows, cols, trees, tents }: Puzzle): string {
  const marks = new Array<string>(rows * cols).fill(EMPTY_CELL);
  for (const { row, col } of trees) marks[row * cols + col] = DEFAULT_TREE;
  for (const { row, col } of tents) marks[row * cols + col] = DEFAULT_TENT;
  const lineOf = (row: number): string => marks.slice(row * cols, (row + 1) * cols).join(" ");
  return Array.from({ length: rows }, (_, row) => lineOf(row)).join("\n");
}
