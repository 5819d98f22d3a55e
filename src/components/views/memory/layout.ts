import type { ObjectId, Snapshot } from "../../../java/trace/snapshot.ts";
import type { Arrangement } from "./arrangement.ts";
import { within, type Card } from "./card.ts";
import type { Columns } from "./columns.ts";
import { layOutStack, type ScopeBox } from "./layout-stack.ts";

/** How a snapshot is to be laid out at one width. A run that has been measured has one for all. */
export interface Plan {
  columns: Columns;
  arrangement: Arrangement;
  /** Where each group of objects starts, by its id. Without these, one follows another. */
  tops?: Map<ObjectId, number>;
  height: number;
}

export interface Layout extends Plan {
  scopes: ScopeBox[];
  cards: Card[];
}

export function layOutMemory(snapshot: Snapshot, plan: Plan): Layout {
  const { columns, arrangement, tops } = plan;
  const stack = layOutStack(snapshot, columns);
  const groups = arrangement.group(snapshot, columns);
  // An object that the reader has opened may need more room than its run has kept for it.
  const placed = groups.toSorted(
    (a, b) => (tops?.get(a.id) ?? Number.MAX_VALUE) - (tops?.get(b.id) ?? Number.MAX_VALUE),
  );
  let bottom = columns.top;
  const cards = placed.flatMap(({ id, cards, height }) => {
    const corner = { x: columns.heapLeft, y: Math.max(bottom, tops?.get(id) ?? 0) };
    bottom = corner.y + height + columns.gap;
    return cards.map((card) => within(corner, card));
  });
  const height = Math.max(plan.height, stack.bottom, bottom);
  return { ...plan, scopes: stack.scopes, cards, height };
}
