import type { Cell } from "../../../engine/tents/position.ts";
import { hasCounts } from "../../../engine/tents/puzzle.ts";
import { count } from "../../../engine/wording.ts";
import type { Box, Mark, Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawBoard } from "../../views/tents/draw-board.ts";
import { drawStatus, STATUS_HEIGHT } from "../../views/tents/draw-status.ts";
import { layOutBoard, MARGIN } from "../../views/tents/layout.ts";
import type { BoardModel } from "../../views/tents/model.ts";
import type { TentsDisplay } from "./scenario.ts";

const BOARD_BESIDE_MAP = 310;
const LONGEST_SIDE_BESIDE_MAP = 9;
/** In the drawing's units, cells that are at least 44 px for a finger, and 24 for a mouse. */
const LEAST_CELL = { finger: 42.5, mouse: 25 };
const GAME = { largestCell: 132, height: 420 };

export interface Extras {
  map?: { draw(box: Box): { marks: Mark[]; bottom: number }; inFull(): string };
  /** Said under the board in place of its status. A board with notes is only to be watched. */
  notes?: string[];
  /** The cell of the last move, which a large board keeps in view. */
  latest?: Cell;
}

function roomFor(side: number, width: number, hasMap: boolean, isGame: boolean) {
  if (hasMap && !isNarrow(width) && side <= LONGEST_SIDE_BESIDE_MAP)
    return { width: BOARD_BESIDE_MAP, height: BOARD_BESIDE_MAP };
  if (isNarrow(width)) return { width, height: Math.min(width, hasMap ? 43 * (side + 1) : width) };
  return {
    width,
    height: isGame && !hasMap ? GAME.height : Math.min(490, Math.max(330, 40 * side)),
  };
}

/** The board, with its map beside it where there is room and under it where there is not. */
export function drawTents(
  board: BoardModel,
  display: TentsDisplay,
  width: number,
  { map, notes, latest }: Extras,
): Scene {
  const { puzzle, report } = board;
  const { camera, isGame = false, isTouch = false, isPanned, dragged } = display;
  const room = roomFor(Math.max(puzzle.rows, puzzle.cols), width, map !== undefined, isGame);
  const isBeside = room.width < width;
  const least = isTouch || isNarrow(width) ? LEAST_CELL.finger : LEAST_CELL.mouse;
  const subject = board.subjects?.[0] ?? latest ?? (camera ? undefined : puzzle.trees[0]);
  const layout = layOutBoard(puzzle, room, {
    hasCounts: display.editing === true || (puzzle.rules === "classic" && hasCounts(puzzle)),
    cells:
      notes && !isGame
        ? undefined
        : {
            least: notes || isBeside ? LEAST_CELL.mouse : least,
            most: isGame && !map ? GAME.largestCell : 76,
          },
    camera,
    focus: (isPanned ?? dragged) ? undefined : subject,
  });

  const asArray = display.view === "array";
  const pieces = puzzle.trees.length + puzzle.tents.length;
  const sizes = [
    `As an array: ${count(puzzle.rows * puzzle.cols, "slot")}`,
    `As a map: ${count(pieces, "entry", "entries")}`,
  ];
  const marks = [
    drawBoard(board, layout, {
      playable: notes === undefined,
      editing: display.editing,
      asArray,
      celebrates: isGame && !notes,
    }),
    drawStatus(board, layout, asArray ? sizes : notes),
  ];
  const bottom = MARGIN + layout.roomHeight + layout.countsMargin + (notes ? 30 : STATUS_HEIGHT);
  const description = `A Tents board of ${count(puzzle.rows, "row")} and ${count(puzzle.cols, "column")} with ${count(puzzle.tents.length, "tent")}${board.isUnjudged ? "" : `, ${report.status}`}`;
  if (!map) return { marks, height: bottom, description: `${description}.` };

  const box = isBeside
    ? { x: room.width + 26, y: 0, width: width - room.width - 26, height: Math.max(bottom, 330) }
    : { x: 0, y: bottom, width, height: 190 };
  const table = map.draw(box);
  return {
    marks: [...marks, ...table.marks],
    height: table.bottom,
    description: `${description}, and its hash map.`,
    inFull: () => `${description}.\n${map.inFull()}`,
  };
}
