import type { Cell } from "./position.ts";

export const RULE_SETS = ["simple", "classic"] as const;
export type Rules = (typeof RULE_SETS)[number];

export const DEFAULT_TENT = "X";
export const DEFAULT_TREE = "O";
export const EMPTY_CELL = "-";

/** How many tents each row or column must hold; null where the puzzle does not say. */
export type Counts = (number | null)[];

export interface Puzzle {
  rows: number;
  cols: number;
  trees: Cell[];
  tents: Cell[];
  /** Cells that a player has marked as having no tent. No rule reads them. */
  grass?: Cell[];
  rowCounts: Counts;
  colCounts: Counts;
  rules: Rules;
  title?: string;
  tentSymbol?: string;
  treeSymbol?: string;
}

export function noCounts(length: number): Counts {
  return new Array<null>(length).fill(null);
}

export function blankPuzzle(rows: number, cols: number, rules: Rules): Puzzle {
  const [rowCounts, colCounts] = [noCounts(rows), noCounts(cols)];
  return { rows, cols, trees: [], tents: [], rowCounts, colCounts, rules };
}

export function hasCounts({ rowCounts, colCounts }: Puzzle): boolean {
  return [...rowCounts, ...colCounts].some((count) => count !== null);
}
