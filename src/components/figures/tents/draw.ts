import { checkPuzzle, type Report } from "../../../engine/tents/check-puzzle.ts";
import { isBreach, type Rule } from "../../../engine/tents/problems.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { count } from "../../../engine/wording.ts";
import { group, text, type Mark, type Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawTable } from "../hash-table/draw.ts";
import type { TablePicture } from "../hash-table/picture.ts";
import type { TablePlan } from "../hash-table/plan.ts";
import { cellSize, drawBoard, MARGIN } from "./draw-board.ts";
import type { TentsFrame } from "./frames.ts";

const RULE_NAMES: Record<Rule, string> = {
  "no-trees": "There are no trees",
  "tents-touch": "Tents may not touch",
  "tent-without-tree": "A tent needs a tree beside it",
  "tents-share-tree": "Each tent needs a tree of its own",
  "count-exceeded": "A line has too many tents",
  "tree-without-tent": "A tree needs a tent",
  "count-not-met": "A line needs more tents",
};

const BOARD_WIDTH = 310;
const STATUS_HEIGHT = 68;

export interface TentsPicture {
  /** The board as it stands. */
  puzzle: Puzzle;
  report: Report;
  frame: TentsFrame;
  table: TablePicture;
}

/** The board and its map: side by side where there is room, and one above the other if not. */
export function drawTents(
  { puzzle, report, frame, table }: TentsPicture,
  plan: TablePlan,
  width: number,
): Scene {
  const narrow = isNarrow(width);
  const boardWidth = narrow ? width : BOARD_WIDTH;
  const size = cellSize(puzzle, boardWidth, narrow ? Math.max(200, 42 * puzzle.rows) : BOARD_WIDTH);
  const left = Math.max(MARGIN, (boardWidth - size * puzzle.cols) / 2);
  const boardBottom = MARGIN + size * puzzle.rows;
  const bottom = boardBottom + STATUS_HEIGHT;

  const mapBox = narrow
    ? { x: 0, y: bottom, width, height: 190 }
    : { x: BOARD_WIDTH + 26, y: 0, width: width - BOARD_WIDTH - 26, height: Math.max(bottom, 330) };
  const map = drawTable(table, plan, mapBox, "none");
  return {
    height: map.bottom,
    description: `A Tents board of ${puzzle.rows} rows and ${puzzle.cols} columns, ${report.status}, and its hash map.`,
    marks: [
      group("board", { x: left, y: MARGIN }, drawBoard(puzzle, report.problems, frame, size)),
      group(
        "status",
        { x: left + (size * puzzle.cols) / 2, y: boardBottom + 18 },
        drawStatus(puzzle, report),
      ),
      ...map.marks,
    ],
  };
}

function drawStatus(puzzle: Puzzle, report: Report): Mark[] {
  return statusLines(puzzle, report)
    .slice(0, 3)
    .map(([words, look, size = 13], line) =>
      text({ x: 0, y: 18 * line }, words, `middle ${look}`, size),
    );
}

function statusLines(
  puzzle: Puzzle,
  { status, problems }: Report,
): [words: string, look: string, size?: number][] {
  if (status === "solved") {
    const isClassic = checkPuzzle({ ...puzzle, rules: "classic" }).status === "solved";
    const caveat = [
      "The classic rules would refuse it: they pair",
      "each tree with a tent of its own.",
    ];
    return [
      ["Solved!", "strong toned tone-good", 18],
      ...(isClassic ? [] : caveat).map((words): [string, string] => [words, "muted"]),
    ];
  }
  const breaches = problems.filter(isBreach);
  const waiting = problems.filter(({ rule }) => rule === "tree-without-tent").length;
  if (breaches.length === 0 && waiting > 0)
    return [[`${count(waiting, "tree needs", "trees need")} a tent`, "muted"]];
  const rules = new Set((breaches.length > 0 ? breaches : problems).map(({ rule }) => rule));
  return [...rules].map((rule) => [
    RULE_NAMES[rule],
    breaches.length > 0 ? "strong toned tone-bad" : "muted",
  ]);
}
