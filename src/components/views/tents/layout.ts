import type { Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { Point } from "../../drawing/marks.ts";

/** Room for the row and column numbers, above and to the left. */
export const MARGIN = 18;
const COUNTS_MARGIN = 26;
const LARGEST_CELL = 76;
const SMALLEST_CELL = 19.5;
/** A board with no longer side than this is shown whole, even on a phone. */
export const LONGEST_WHOLE_SIDE = 15;

/** The part of a board that is on show. Its numbers and counts stay in view however it is moved. */
export interface BoardLayout {
  size: number;
  rows: number[];
  cols: number[];
  /** The cells' own rectangle, within the room that was given. */
  left: number;
  width: number;
  height: number;
  countsMargin: number;
  shows(cell: Cell): boolean;
  centreOf(cell: Cell): Point;
}

export interface Framing {
  hasCounts: boolean;
  corner?: Cell;
  /** A cell that must be on show, wherever the corner is. */
  focus?: Cell;
}

export function layOutBoard(
  puzzle: Puzzle,
  room: { width: number; height: number },
  { hasCounts, corner, focus }: Framing,
): BoardLayout {
  const countsMargin = hasCounts ? COUNTS_MARGIN : 0;
  const [across, down] = [room.width - MARGIN - countsMargin, room.height - MARGIN - countsMargin];
  const size = Math.max(
    SMALLEST_CELL,
    Math.min(LARGEST_CELL, across / puzzle.cols, down / puzzle.rows),
  );
  const rows = stretch(puzzle.rows, down / size, corner?.row, focus?.row);
  const cols = stretch(puzzle.cols, across / size, corner?.col, focus?.col);
  const [width, height] = [cols.length * size, rows.length * size];
  return {
    size,
    rows,
    cols,
    left: MARGIN + (across - width) / 2,
    width,
    height,
    countsMargin,
    shows: ({ row, col }) => rows.includes(row) && cols.includes(col),
    centreOf: ({ row, col }) => ({
      x: (col - (cols[0] ?? 0) + 0.5) * size,
      y: (row - (rows[0] ?? 0) + 0.5) * size,
    }),
  };
}

function stretch(total: number, fitting: number, wanted = 0, focus = wanted): number[] {
  const length = Math.min(total, Math.floor(fitting + 1e-6));
  const start = focus >= wanted && focus < wanted + length ? wanted : focus - (length >> 1);
  const first = Math.max(0, Math.min(start, total - length));
  return Array.from({ length }, (_, index) => first + index);
}
