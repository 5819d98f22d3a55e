import type { Counts, Puzzle } from "../puzzle.ts";

/** One digit covers at most this many cells, and the digits below it start with a tree. */
const CELLS_TO_A_DIGIT = 18;
/** The letter for each length of a run of missing counts, from 1. */
const SKIPS = "ghijklmnopqrstuvwxyz";

/** A puzz.link address. It has no way to hold tents. */
export function writePuzzLink(puzzle: Puzzle): string {
  const counts = writeCounts([...puzzle.colCounts, ...puzzle.rowCounts]);
  return `https://puzz.link/p?tents/${puzzle.cols}/${puzzle.rows}/${counts}${writeTrees(puzzle)}`;
}

function writeCounts(counts: Counts): string {
  const tokens = counts.map((count) => {
    if (count === null) return ".";
    return count < 16 ? count.toString(16) : `-${count.toString(16)}`;
  });
  return tokens.join("").replace(/\.{1,20}/g, (run) => SKIPS.charAt(run.length - 1));
}

function writeTrees({ rows, cols, trees }: Puzzle): string {
  const places = new Set(trees.map(({ row, col }) => row * cols + col));
  let code = "";
  for (let start = 0; start < rows * cols;) {
    const limit = Math.min(start + CELLS_TO_A_DIGIT, rows * cols);
    let end = start + 1;
    while (end < limit && !places.has(end)) end++;
    const blanksAfter = end - start - 1;
    code += (places.has(start) ? blanksAfter : CELLS_TO_A_DIGIT + blanksAfter).toString(36);
    start = end;
  }
  return code;
}
