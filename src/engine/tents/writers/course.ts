import { inReadingOrder } from "../position.ts";
import { DEFAULT_TENT, DEFAULT_TREE, type Puzzle } from "../puzzle.ts";

/** Rows, columns, the two symbols, and then one `row,col,symbol` to a line. */
export function writeCourseFile(puzzle: Puzzle): string {
  const [tent, tree] = symbolsOf(puzzle);
  const pieces = [
    ...puzzle.trees.toSorted(inReadingOrder).map(({ row, col }) => `${row},${col},${tree}`),
    ...puzzle.tents.toSorted(inReadingOrder).map(({ row, col }) => `${row},${col},${tent}`),
  ];
  // The course's own program reads comments, but not a title line.
  const heading = puzzle.title ? [`# ${puzzle.title.replace(/[\s\p{Cc}]+/gu, " ")}`] : [];
  return [...heading, puzzle.rows, puzzle.cols, tent, tree, ...pieces].join("\n");
}

/** The puzzle's own symbols, unless a reader would take one for punctuation or for a cell. */
function symbolsOf({ tentSymbol = DEFAULT_TENT, treeSymbol = DEFAULT_TREE }: Puzzle): string[] {
  const symbols = [tentSymbol, treeSymbol];
  const isUnreadable = (symbol: string): boolean =>
    /[\s\p{Cc}\u200b-\u200f\u2060#,;"“”]|^-?\d+\D|^-?$/u.test(symbol);
  return symbols.some(isUnreadable) ? [DEFAULT_TENT, DEFAULT_TREE] : symbols;
}
