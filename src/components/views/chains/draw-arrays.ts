import { count } from "../../../engine/wording.ts";
import { centred, classes, group, keyed, ORIGIN, path, rect, text } from "../../drawing/marks.ts";
import type { Box, Mark, Point } from "../../drawing/marks.ts";
import type { BucketArray } from "./bucket-array.ts";
import { drawChain } from "./draw-chain.ts";
import { drawOverview } from "./draw-overview.ts";
import type { ChainsExtent } from "./extent.ts";
import {
  CAPTION_HEIGHT,
  cellCentre,
  layOutArrays,
  MOST_NODES_DRAWN,
  nodeDrop,
  pageOf,
  type Grid,
} from "./layout.ts";
import type { ChainsModel } from "./model.ts";

const MOST_HEADROOM = 48;

interface Placement {
  array: BucketArray;
  grid: Grid;
  corner: Point;
  caption: string;
  rows: [first: number, end: number];
}

/** The table's array and chains; during a rehash, the old array above the new. */
export function drawArrays(
  model: ChainsModel,
  extent: ChainsExtent,
  room: Box,
  entrance: Point,
): Mark[] {
  const { array, old } = model;
  const layout = layOutArrays(extent, array.generation, old !== undefined, room);
  if (!layout.current) return drawOverview(model, room, entrance);

  const top = room.y + Math.max(0, Math.min(MOST_HEADROOM, (room.height - layout.height) * 0.4));
  const wanted = Math.min(model.inspected ?? model.latestBucket ?? 0, array.capacity - 1);
  const rows = pageOf(layout.current, wanted, room.height - layout.oldHeight - CAPTION_HEIGHT);
  const [from = 0, to = 0] = rows.map((row) =>
    Math.min(array.capacity, row * (layout.current?.perRow ?? 0)),
  );
  const part = to - from < array.capacity ? `, showing ${from} to ${to - 1}` : "";
  const buckets = count(array.capacity, "bucket") + part;
  const placements: Placement[] = [
    {
      array,
      grid: layout.current,
      rows,
      corner: { x: room.x, y: top + layout.oldHeight },
      caption: old ? `New array: ${buckets}` : buckets,
    },
  ];
  if (old && layout.old) {
    const nextToEmpty = old.usedBuckets[0] ?? old.capacity - 1;
    const isPartial = layout.windowed && layout.old.perRow < old.capacity;
    placements.unshift({
      array: old,
      grid: layout.old,
      corner: { x: room.x, y: top },
      caption: `Old array${isPartial ? ", a row at a time" : ""}: ${old.size} left to move`,
      rows: pageOf(layout.old, nextToEmpty, isPartial ? 0 : layout.oldHeight),
    });
  }
  const drawn = placements.map((placement) => drawArray(model, placement, entrance));
  const nodes = drawn.flatMap(({ nodes }) => nodes);
  // The item on the move goes last, so that it passes over the others.
  const isMoving = ({ key }: Mark) => Number(key === `item ${model.activeKey?.item ?? ""}`);
  return [
    ...drawn.flatMap(({ cells }) => cells),
    ...nodes.sort((a, b) => isMoving(a) - isMoving(b)),
  ];
}

function drawArray(model: ChainsModel, placement: Placement, entrance: Point) {
  const { array, grid, corner, caption, rows } = placement;
  const isOld = array === model.old;
  const litBucket = isOld ? model.activeKey?.from : model.activeKey?.index;
  const first = rows[0] * grid.perRow;
  const end = Math.min(array.capacity, rows[1] * grid.perRow);
  const top = corner.y + CAPTION_HEIGHT - (grid.rowTops[rows[0]] ?? 0);

  const captionAt = { x: corner.x + grid.left, y: corner.y + 11 };
  const cells = [keyed(`caption ${array.generation}`, text(captionAt, caption, "caption"))];
  const nodes: Mark[] = [];
  for (let index = first; index < end; index++) {
    const offset = cellCentre(grid, index);
    const at = { x: corner.x + offset.x, y: top + offset.y };
    const chain = array.chain(index);
    const look = classes(
      "bucket tone-bucket",
      isOld && "old",
      index === litBucket && "lit",
      !isOld && index === model.inspected && "inspected",
    );
    cells.push(
      group(`bucket ${array.generation} ${index}`, at, drawCell(grid, index, chain.length), {
        class: look,
      }),
    );
    nodes.push(
      ...drawChain(model, chain, {
        ...grid.node,
        font: grid.font,
        most: MOST_NODES_DRAWN,
        placeOf: (depth) => ({ x: at.x, y: at.y + nodeDrop(grid, depth) }),
        entrance,
        isSearched: !isOld && index === litBucket,
      }),
    );
  }
  for (const cell of cells) cell.late = true;
  return { cells, nodes };
}

function drawCell(grid: Grid, index: number, length: number): Mark[] {
  const { cell, node, font } = grid;
  const barb = node.link / 3.5;
  const links = Array.from({ length: Math.min(length, MOST_NODES_DRAWN) }, (_, depth) => {
    const start = nodeDrop(grid, depth) - node.height / 2 - node.link;
    const arrow = path(
      "link",
    )`M0,${start}v${node.link - 1}m${-barb},${-barb}l${barb},${barb}l${barb},${-barb}`;
    return keyed(`link ${depth}`, arrow);
  });
  return [
    rect(centred(cell.width, cell.height), ""),
    text(ORIGIN, String(index), "mono middle", Math.max(11, font - 2)),
    ...links,
  ];
}
