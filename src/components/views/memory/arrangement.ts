// How the objects are grouped, and which way the arrows between them go.
import type { HeapObject, Snapshot } from "../../../java/trace/snapshot.ts";
import type { Point } from "../../drawing/marks.ts";
import { cardOf, within, type Card, type CardGroup, type Cell } from "./card.ts";
import type { Columns } from "./columns.ts";
import { linesIn, referentsOf } from "./entries.ts";

/** Between the tip of an arrow and its object. */
export const CLEARANCE = 1.5;

const LEAST_CELL_WIDTH = 60;

/** A cell of one card that refers to another. */
export interface Reference {
  card: Card;
  cell: Cell;
  target: Card;
}

export interface Routes {
  /** For each reference: where its arrow starts, its corners, and its tip. */
  inHeap: Point[][];
  /** The way round, from near `height`, if arrows cannot go level from the gutter to these tips. */
  fromGutter?(target: Card, tips: Point[], height: number): Point[] | undefined;
}

export interface Arrangement {
  /** From the top of the heap down. */
  group(snapshot: Snapshot, columns: Columns): CardGroup[];
  route(references: Reference[], cards: Card[], columns: Columns): Routes;
}

/** Each object on a line of its own. Arrows between them run down the far side. */
export const ONE_COLUMN: Arrangement = {
  group: ({ objects }, columns) =>
    objects.map((object) => {
      const entries = object.shape === "object" ? linesIn(object).flat() : undefined;
      entries?.sort(
        (a, b) => Number(a.value?.kind === "reference") - Number(b.value?.kind === "reference"),
      );
      const options = {
        entries,
        leastCellWidth: LEAST_CELL_WIDTH,
        isWide: referentsOf(object).length > 0,
      };
      const card = cardOf(object, columns, columns.heapWidth, options);
      return { id: object.id, cards: [card], height: card.height };
    }),

  route: (references, _, { heapLeft, heapWidth }) => ({
    inHeap: references.map(({ card, cell, target }) => {
      const { x, y, width, height } = within(card, cell);
      const from = { x: x + width - 1, y: y + height / 2 };
      const tip = { x: target.x + target.width + CLEARANCE, y: target.y + target.height / 2 };
      const side = heapLeft + heapWidth + 18;
      return [from, { x: side, y: from.y }, { x: side, y: tip.y }, tip];
    }),
  }),
};

/** Whether none of these leads to another, but for an iterator to its set. */
export function suitOneColumn(objects: readonly HeapObject[]): boolean {
  const sets = new Set(objects.flatMap(({ id, shape }) => (shape === "set" ? id : [])));
  return objects.every((object) => {
    const [first, ...others] = referentsOf(object);
    if (first === undefined) return ["set", "text", "object"].includes(object.shape);
    return object.shape === "object" && sets.has(first) && others.length === 0;
  });
}
