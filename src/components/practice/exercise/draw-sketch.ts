// Hands each kind of structure to the drawing code of its lesson.
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { Mark } from "../../drawing/marks.ts";
import { drawArrays } from "../../views/chains/draw-arrays.ts";
import { drawTable } from "../../views/chains/draw.ts";
import { frameAfter } from "../../replays/table/frames.ts";
import { enlarged } from "../../views/chains/layout.ts";
import { pictureOf } from "../../views/chains/model.ts";
import { planTable } from "../../replays/table/extent.ts";
import { drawList } from "../../views/list/draw.ts";
import type { ListFrame } from "../../figures/linked-list/frames.ts";
import { MOST_NODES } from "../../figures/linked-list/record.ts";
import * as taxman from "../../views/taxman/draw-board.ts";
import type { TaxmanFrame } from "../../figures/taxman/frames.ts";
import { boardPictureOf } from "../../views/tents/model.ts";
import { drawBoard } from "../../views/tents/draw-board.ts";
import { layOutBoard, MARGIN } from "../../views/tents/layout.ts";
import type { Sketch, TableSketch } from "../../../checker/report.ts";

export interface Drawn {
  marks: Mark[];
  height: number;
}

/** The lesson's drawing, less its row of local variables. */
const LIST_HEIGHT = 172;

export function drawSketch(sketch: Sketch, width: number): Drawn {
  switch (sketch.kind) {
    case "table":
      return drawTableSketch(sketch, width);
    case "list":
      return { marks: drawList(cutToFit(sketch.frame), width).marks, height: LIST_HEIGHT };
    case "taxman":
      return drawGame(sketch.frame, width);
    case "tents":
      return drawPuzzle(sketch.puzzle, width);
  }
}

function drawTableSketch({ capacity, labels, chains, subject }: TableSketch, width: number): Drawn {
  const items = labels.map((label) => ({ name: label, label, tone: "key" as const }));
  const frame = frameAfter([], capacity, items.length);
  for (const [bucket, chain] of chains) {
    for (const item of chain) {
      frame.bucket[item] = bucket;
      frame.placedAt[item] = frame.clock++;
    }
  }
  const index = subject?.hash === undefined ? undefined : Math.abs(subject.hash % capacity);
  frame.probe = subject && {
    ...subject,
    index,
    purpose: index === undefined ? "find" : "add",
    compared: 0,
  };
  const [picture, plan] = [pictureOf(frame, items), planTable(frame, [], items)];
  if (index !== undefined) {
    const { marks, bottom } = drawTable(picture, plan, { x: 0, y: 0, width, height: 190 }, "none");
    return { marks, height: bottom };
  }
  const room = enlarged({ x: 0, y: 0, width, height: 130 }, plan);
  return { marks: drawArrays(picture, plan, room, room), height: room.height };
}

function cutToFit(frame: ListFrame): ListFrame {
  const nodes = frame.nodes.slice(0, MOST_NODES);
  const isShown = (target: number | null) =>
    target === null || nodes.some(({ id }) => id === target);
  return {
    ...frame,
    nodes: nodes.map((node) => (isShown(node.next) ? node : { ...node, next: null })),
    pointers: Object.fromEntries(Object.entries(frame.pointers).filter(([, to]) => isShown(to))),
  };
}

function drawGame(frame: TaxmanFrame, width: number): Drawn {
  const layout = taxman.layOutBoard(frame.n, { x: 0, y: 0, width, height: 136 });
  const { active, choice } = frame;
  const legal = active.filter((k) => active.some((divisor) => divisor < k && k % divisor === 0));
  const hinted = choice === undefined ? [] : [choice];
  const tiles = taxman.drawBoard({ ...frame, choice: undefined }, layout, new Set(legal), {
    hinted,
  });
  // Here a tile is only to be looked at, so it keeps nothing that makes it a button.
  const marks = tiles.map((tile) => ({
    ...tile,
    attributes: { transform: tile.attributes.transform, class: tile.attributes.class },
  }));
  return { marks, height: layout.height };
}

function drawPuzzle(puzzle: Puzzle, width: number): Drawn {
  const layout = layOutBoard(puzzle, { width, height: 190 }, { hasCounts: false });
  return {
    marks: [drawBoard(boardPictureOf(puzzle), layout, { playable: false })],
    height: MARGIN + layout.height,
  };
}
