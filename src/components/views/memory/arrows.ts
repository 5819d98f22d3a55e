// Which way each arrow goes. Most go straight, and the router finds a way for the others.
import type { ObjectId } from "../../../java/trace/snapshot.ts";
import type { Box, Point } from "../../drawing/marks.ts";
import { within, type Card, type Cell } from "./card.ts";
import type { Columns } from "./columns.ts";
import type { ScopeBox } from "./layout-stack.ts";
import { referentOf } from "./model.ts";
import { Router } from "./shapes/router.ts";

/** Between the tip of an arrow and its object. */
const CLEARANCE = 1.5;
/** How far from the middle the two arrows between doubly linked neighbours run. */
const LANE_OFFSET = 5;

export interface Placed {
  scopes: ScopeBox[];
  cards: Card[];
  columns: Columns;
  width: number;
}

export interface Arrow {
  key: string;
  from: Point;
  /** An arrow from a variable curves across the gutter, to the height of its first point. */
  gutter?: { left: number; right: number };
  /** Its corners, and then its tip. */
  through: Point[];
  emphasis?: "garbage" | "faint";
}

export function findArrows(placed: Placed): Arrow[] {
  const { cards, columns, width } = placed;
  const cardsById = new Map(cards.map((card) => [card.object.id, card]));
  const referent = ({ value }: Cell) => cardsById.get(referentOf(value) ?? 0);
  const router = new Router(cards, columns.heapLeft, width);

  const references = cards.flatMap((card) =>
    card.cells.flatMap((cell) => {
      const target = referent(cell);
      if (!target) return [];
      const straight = straightWay(card, within(card, cell), target, cards);
      if (straight) router.reserve(straight, target.object.id);
      return { card, cell, target, straight };
    }),
  );
  const inHeap = references.map(({ card, cell, target, straight }): Arrow => {
    const [from = card, ...through] = straight ?? router.fromCell(card, cell, target);
    const isUpward = card.parent === target.object.id;
    const emphasis = card.object.isGarbage ? "garbage" : isUpward ? "faint" : undefined;
    return { key: cell.key, from, through, emphasis };
  });
  return [...inHeap, ...arrowsFromVariables(placed, router)];
}

function arrowsFromVariables({ scopes, cards, columns }: Placed, router: Router): Arrow[] {
  const gutter = { left: columns.stackWidth, right: columns.heapLeft - 9 };
  const holders = new Map<ObjectId | undefined, Omit<Arrow, "through">[]>();
  scopes.forEach((scope, index) => {
    // In a deep stack, the arrows of the calls that are only waiting would hide the others.
    const emphasis = scope.kind === "call" && index < scopes.length - 2 ? "faint" : undefined;
    for (const cell of scope.cells) {
      const { x, y, width, height, key, value } = within(scope, cell);
      const from = { x: x + width - 13, y: y + height / 2 };
      const id = referentOf(value);
      holders.set(id, [...(holders.get(id) ?? []), { key, from, gutter, emphasis }]);
    }
  });

  return cards.flatMap((card) => {
    const arrows = holders.get(card.object.id) ?? [];
    const isInReach = isClear({ ...card, x: 0, width: card.x }, cards);
    const last = arrows.at(-1);
    const way = last && !isInReach ? router.fromGutter(last.from.y, card) : undefined;
    return arrows.map((arrow, index) => {
      const y = card.y + (Math.min(card.height, 72) * (index + 1)) / (arrows.length + 1);
      const tip = { x: card.x - CLEARANCE, y };
      if (!way) router.reserve([{ x: gutter.right, y }, tip], card.object.id);
      return { ...arrow, through: way ?? [tip] };
    });
  });
}

/** Along a branch of a tree, or sideways to a neighbour. */
function straightWay(card: Card, cell: Box, target: Card, cards: Card[]): Point[] | undefined {
  const x = cell.x + cell.width / 2;
  const bottom = cell.y + cell.height;
  if (target.parent === card.object.id && card.y + card.height - bottom < 6) {
    const landing = clamp(x, target.x + 10, target.x + target.width / 2);
    return [
      { x, y: bottom - 1 },
      { x: landing, y: target.y - CLEARANCE },
    ];
  }
  if (card.parent === target.object.id && cell.y - card.y < 6) {
    // It runs beside the arrow that comes down.
    const down = target.cells.find(({ value }) => referentOf(value) === card.object.id);
    const landing = target.x + (down ? down.x + down.width : target.width / 2) - 2;
    return [
      { x, y: cell.y + 1 },
      { x: landing, y: target.y + target.height + CLEARANCE },
    ];
  }

  const way = Math.sign(target.x - card.x);
  const y = cell.y + cell.height / 2 - (card.isDoublyLinked ? way * LANE_OFFSET : 0);
  const [start, end] =
    way > 0
      ? [cell.x + cell.width - 1, target.x - CLEARANCE]
      : [cell.x + 1, target.x + target.width + CLEARANCE];
  const line = { x: Math.min(start, end) + 2, y, width: Math.abs(end - start) - 4, height: 0 };
  const obstacles = [
    ...cards.filter((other) => other !== card),
    ...card.cells.map((other) => within(card, other)),
  ];
  const isLevel = y > target.y + 4 && y < target.y + target.height - 4;
  if (way === 0 || !isLevel || !isClear(line, obstacles)) return undefined;
  return [
    { x: start, y },
    { x: end, y },
  ];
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

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
