import { hasCounts } from "../../../engine/tents/puzzle.ts";
import { count } from "../../../engine/wording.ts";
import type { Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawTable } from "../../views/chains/draw.ts";
import type { ChainsExtent } from "../../views/chains/extent.ts";
import type { ChainsModel } from "../../views/chains/model.ts";
import { drawBoard } from "../../views/tents/draw-board.ts";
import { drawStatus, STATUS_HEIGHT } from "../../views/tents/draw-status.ts";
import { layOutBoard, LONGEST_WHOLE_SIDE, MARGIN } from "../../views/tents/layout.ts";
import type { BoardModel } from "../../views/tents/model.ts";
import type { TentsDisplay } from "./scenario.ts";

const BOARD_BESIDE_MAP = 310;
export const LONGEST_SIDE_BESIDE_MAP = 9;

export interface Extras {
  map?: { model: ChainsModel; extent: ChainsExtent };
  /** Said under the board in place of its status. A board with notes is only to be watched. */
  notes?: string[];
}

/** The board, with its map beside it where there is room and under it where there is not. */
export function drawTents(
  board: BoardModel,
  display: TentsDisplay,
  width: number,
  { map, notes }: Extras,
): Scene {
  const { puzzle, report } = board;
  const side = Math.max(puzzle.rows, puzzle.cols);
  const isBeside = map !== undefined && !isNarrow(width) && side <= LONGEST_SIDE_BESIDE_MAP;
  const tallest = isNarrow(width) && map ? Math.max(190, 40 * side) : Math.max(330, 40 * side);
  const room = isBeside
    ? { width: BOARD_BESIDE_MAP, height: BOARD_BESIDE_MAP }
    : {
        width,
        height: Math.min(side > LONGEST_WHOLE_SIDE && !isNarrow(width) ? width : 490, tallest),
      };
  const layout = layOutBoard(puzzle, room, {
    hasCounts: display.editing === true || (puzzle.rules === "classic" && hasCounts(puzzle)),
    corner: display.corner,
    focus: display.dragged
      ? undefined
      : (board.subjects?.[0] ?? (display.corner ? undefined : puzzle.trees[0])),
  });

  const asArray = display.view === "array";
  const pieces = puzzle.trees.length + puzzle.tents.length;
  const sizes = [
    `As an array: ${count(puzzle.rows * puzzle.cols, "slot")}`,
    `As a map: ${count(pieces, "entry", "entries")}`,
  ];
  const marks = [
    drawBoard(board, layout, { playable: notes === undefined, editing: display.editing, asArray }),
    drawStatus(board, layout, asArray ? sizes : notes),
  ];
  const bottom = MARGIN + layout.height + layout.countsMargin + (notes ? 30 : STATUS_HEIGHT);
  const description = `A Tents board of ${count(puzzle.rows, "row")} and ${count(puzzle.cols, "column")} with ${count(puzzle.tents.length, "tent")}${board.isUnjudged ? "" : `, ${report.status}`}`;
  if (!map) return { marks, height: bottom, description: `${description}.` };

  const box = isBeside
    ? { x: room.width + 26, y: 0, width: width - room.width - 26, height: Math.max(bottom, 330) }
    : { x: 0, y: bottom, width, height: 190 };
  const table = drawTable(map.model, map.extent, box, "none");
  return {
    marks: [...marks, ...table.marks],
    height: table.bottom,
    description: `${description}, and its hash map.`,
  };
}
