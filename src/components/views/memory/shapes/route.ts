// Which way each arrow goes. Most go straight, and the router finds a way for the others.
import type { Box, Point } from "../../../drawing/marks.ts";
import { CLEARANCE, type Reference, type Routes } from "../arrangement.ts";
import { within, type Card } from "../card.ts";
import type { Columns } from "../columns.ts";
import { referentOf } from "../values.ts";
import { Grid } from "./grid.ts";
import { wayFromCell, wayFromGutter } from "./router.ts";

/** How far from the middle the two arrows between doubly linked neighbours run. */
const LANE_OFFSET = 5;
/** A cell that is this near to an edge of its card has nothing between it and that edge. */
const AT_EDGE = 6;

export function routeBetweenCards(
  references: Reference[],
  cards: Card[],
  columns: Columns,
): Routes {
  const grid = new Grid(cards, columns);
  const straight = references.map((reference) => {
    const way = branchOf(reference) ?? sidewaysOf(reference, cards);
    if (way) grid.reserve(way, reference.target.object.id);
    return way;
  });
  return {
    inHeap: references.map((reference, index) => straight[index] ?? wayFromCell(grid, reference)),
    fromGutter(target, tips, height) {
      const isHidden = !isClear({ ...target, x: 0, width: target.x }, cards.flatMap(boxesOf));
      if (isHidden) return wayFromGutter(grid, target, height);
      for (const tip of tips) grid.reserve([{ ...tip, x: grid.left }, tip], target.object.id);
      return undefined;
    },
  };
}

/** Down a tree to a child, or up it to the parent. */
function branchOf({ card, cell, target }: Reference): Point[] | undefined {
  const { x: left, y, width, height } = within(card, cell);
  const x = left + width / 2;
  if (target.parent === card.object.id && card.height - cell.y - height < AT_EDGE) {
    const landing = Math.max(target.x + 10, Math.min(x, target.x + target.width / 2));
    return [
      { x, y: y + height - 1 },
      { x: landing, y: target.y - CLEARANCE },
    ];
  }
  if (card.parent !== target.object.id || cell.y >= AT_EDGE) return undefined;
  // It runs beside the arrow that comes down.
  const down = target.cells.find(({ value }) => referentOf(value) === card.object.id);
  const landing = target.x + (down ? down.x + down.width : target.width / 2) - 2;
  return [
    { x, y: y + 1 },
    { x: landing, y: target.y + target.height + CLEARANCE },
  ];
}

/** Level, to a card on the left or the right that nothing stands in front of. */
function sidewaysOf({ card, cell, target }: Reference, cards: Card[]): Point[] | undefined {
  const box = within(card, cell);
  const way = Math.sign(target.x - card.x);
  const y = box.y + box.height / 2 - (card.isDoublyLinked ? way * LANE_OFFSET : 0);
  if (way === 0 || y < target.y + 4 || y > target.y + target.height - 4) return undefined;
  const [start, end] =
    way > 0
      ? [box.x + box.width - 1, target.x - CLEARANCE]
      : [box.x + 1, target.x + target.width + CLEARANCE];
  const line = { x: Math.min(start, end) + 2, y, width: Math.abs(end - start) - 4, height: 0 };
  const obstacles = [
    ...cards.filter((other) => other !== card).flatMap(boxesOf),
    ...card.cells.map((other) => within(card, other)),
  ];
  if (line.width < 10 || !isClear(line, obstacles)) return undefined;
  return [
    { x: start, y },
    { x: end, y },
  ];
}

function boxesOf(card: Card): Box[] {
  return card.header && card.header.width > card.width ? [card, within(card, card.header)] : [card];
}

function isClear(box: Box, obstacles: readonly Box[]): boolean {
  return obstacles.every(
    ({ x, y, width, height }) =>
      x >= box.x + box.width ||
      x + width <= box.x ||
      y >= box.y + box.height ||
      y + height <= box.y,
  );
}
