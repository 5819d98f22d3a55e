import type { ObjectId, Snapshot } from "../../../java/trace/snapshot.ts";
import { within, type Card } from "./card.ts";
import type { Columns } from "./columns.ts";
import { arrangeHeap } from "./shapes/arrange.ts";

/** Puts the groups of objects one under another, or at the `tops` that a run has kept for them. */
export function layOutHeap(
  snapshot: Snapshot,
  columns: Columns,
  tops?: Map<ObjectId, number>,
): { cards: Card[]; bottom: number } {
  let bottom = columns.top;
  const cards = arrangeHeap(snapshot, columns).flatMap(({ id, cards, height }) => {
    const corner = { x: columns.heapLeft, y: tops?.get(id) ?? bottom };
    bottom = Math.max(bottom, corner.y + height + columns.gap);
    return cards.map((card) => within(corner, card));
  });
  return { cards, bottom };
}
