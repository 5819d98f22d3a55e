// Hands each kind of structure to its view.
import type { Sketch, TableSketch, TaxmanSketch } from "../../../checker/report.ts";
import { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import { choicesAmong } from "../../../engine/taxman/arithmetic.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { Mark } from "../../drawing/marks.ts";
import { withoutTarget } from "../../drawing/without-targets.ts";
import { BucketArray } from "../../views/chains/bucket-array.ts";
import { drawArrays } from "../../views/chains/draw-arrays.ts";
import { drawTable } from "../../views/chains/draw.ts";
import { extentOf } from "../../views/chains/extent.ts";
import { enlarged } from "../../views/chains/layout.ts";
import type { ChainsModel, KeyLook } from "../../views/chains/model.ts";
import { drawList } from "../../views/list/draw.ts";
import { MOST_NODES, type ListModel } from "../../views/list/model.ts";
import { drawTiles, layOutTiles } from "../../views/taxman/draw-tiles.ts";
import { drawBoard } from "../../views/tents/draw-board.ts";
import { layOutBoard, MARGIN } from "../../views/tents/layout.ts";
import { boardModelOf } from "../../views/tents/model.ts";

export interface Drawn {
  marks: Mark[];
  height: number;
}

/** The lesson's drawing, less its row of local variables. */
const LIST_HEIGHT = 172;
const SMALLEST_WATCHED_TILE = 34;

export function drawSketch(sketch: Sketch, width: number): Drawn {
  switch (sketch.kind) {
    case "table":
      return drawTableSketch(sketch, width);
    case "list":
      return { marks: drawList(cutToFit(sketch), width).marks, height: LIST_HEIGHT };
    case "taxman":
      return drawGame(sketch, width);
    case "tents":
      return drawPuzzle(sketch.puzzle, width);
  }
}

function drawTableSketch({ capacity, labels, chains, subject }: TableSketch, width: number): Drawn {
  const items = labels.map((label) => ({ name: label, label, tone: "key" as const }));
  const isAdded = subject?.index !== undefined;
  const model: ChainsModel = {
    array: BucketArray.of(capacity, chains),
    item: (id) => items[id] as KeyLook,
    activeKey: subject && { ...subject, purpose: isAdded ? "add" : "find", compared: 0 },
  };
  const extent = extentOf(model.array, items);
  if (isAdded) {
    const { marks, bottom } = drawTable(model, extent, { x: 0, y: 0, width, height: 190 }, "none");
    return { marks, height: bottom };
  }
  const room = enlarged({ x: 0, y: 0, width, height: 130 }, extent);
  return { marks: drawArrays(model, extent, room, room), height: room.height };
}

function cutToFit(frame: ListModel): ListModel {
  const nodes = frame.nodes.slice(0, MOST_NODES);
  const isShown = (target: number | null) =>
    target === null || nodes.some(({ id }) => id === target);
  return {
    ...frame,
    nodes: nodes.map((node) => (isShown(node.next) ? node : { ...node, next: null })),
    pointers: Object.fromEntries(Object.entries(frame.pointers).filter(([, to]) => isShown(to))),
  };
}

function drawGame({ choice, ...game }: TaxmanSketch, width: number): Drawn {
  const layout = layOutTiles(
    game.n,
    { x: 0, y: 0, width, height: 136 },
    undefined,
    SMALLEST_WATCHED_TILE,
  );
  const legal = new Set(
    choicesAmong(SetOfInt.from(game.active.filter((k) => k <= game.n && k > 0))),
  );
  const hinted = choice === undefined ? [] : [choice];
  const tiles = drawTiles({ ...game, changed: [] }, layout, legal, { hinted });
  return { marks: tiles.map(withoutTarget), height: layout.height };
}

function drawPuzzle(puzzle: Puzzle, width: number): Drawn {
  const layout = layOutBoard(puzzle, { width, height: 190 }, { hasCounts: false });
  return {
    marks: [drawBoard(boardModelOf(puzzle), layout, { playable: false })],
    height: MARGIN + layout.height,
  };
}
