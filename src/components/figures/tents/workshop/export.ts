import { formatPuzzle, type PuzzleFormat } from "../../../../engine/tents/format-puzzle.ts";
import { hasCounts, noCounts, type Puzzle, type Rules } from "../../../../engine/tents/puzzle.ts";

/** No format names its rules, so each is always read under the same ones. */
const RULES_OF: Record<PuzzleFormat, Rules> = {
  course: "simple",
  picture: "simple",
  tatham: "classic",
  puzzlink: "classic",
};
const SHORTEST_TATHAM_SIDE = 4;

/** The format that keeps a puzzle's rules, and as much else of it as any does. */
export function formatFor({ rules, tents, rowCounts, colCounts }: Puzzle): PuzzleFormat {
  if (rules === "simple") return "course";
  return tents.length > 0 && ![...rowCounts, ...colCounts].includes(null) ? "tatham" : "puzzlink";
}

/** The text, and what a reader of it would find changed. A RangeError says why there is none. */
export function exportPuzzle(puzzle: Puzzle, format: PuzzleFormat) {
  const { rows, cols, rules, tents } = puzzle;
  const dropsCounts = rules === "simple" && RULES_OF[format] === "simple" && hasCounts(puzzle);
  const counts = dropsCounts && { rowCounts: noCounts(rows), colCounts: noCounts(cols) };
  const warnings = [
    RULES_OF[format] !== rules &&
      `This format changes the rules from ${rules} to ${RULES_OF[format]}, so the solutions may differ.`,
    dropsCounts && "The counts are left out, since the simple rules do not use them.",
    format === "puzzlink" && tents.length > 0 && "This format cannot hold the tents.",
    format === "tatham" &&
      Math.min(rows, cols) < SHORTEST_TATHAM_SIDE &&
      `Tatham’s program refuses a board with a side under ${SHORTEST_TATHAM_SIDE}.`,
  ];
  return {
    text: formatPuzzle({ ...puzzle, ...counts }, format),
    warning: warnings.filter(Boolean).join(" "),
  };
}
