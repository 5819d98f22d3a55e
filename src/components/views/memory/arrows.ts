import type { ObjectId } from "../../../java/trace/snapshot.ts";
import type { Point } from "../../drawing/marks.ts";
import { CLEARANCE, type Routes } from "./arrangement.ts";
import { within } from "./card.ts";
import { GUTTER_END } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { referentOf } from "./values.ts";

/** Arrows from variables spread over this much of the side of a tall object. */
const LANDING_HEIGHT = 72;

export interface Arrow {
  key: string;
  from: Point;
  /** An arrow from a variable curves across the gutter, to the height of its first point. */
  gutter?: { left: number; right: number };
  /** Its corners, and then its tip. */
  through: Point[];
  emphasis?: "garbage" | "faint";
}

export function findArrows(layout: Layout): Arrow[] {
  const { cards, columns, arrangement } = layout;
  const cardsById = new Map(cards.map((card) => [card.object.id, card]));
  const references = cards.flatMap((card) =>
    card.cells.flatMap((cell) => {
      const target = cardsById.get(referentOf(cell.value) ?? 0);
      return target ? { card, cell, target } : [];
    }),
  );
  const routes = arrangement.route(references, cards, columns);
  const inHeap = references.map(({ card, cell, target }, index): Arrow => {
    const [from = card, ...through] = routes.inHeap[index] ?? [];
    const isUpward = card.parent === target.object.id;
    const emphasis = card.object.isGarbage ? "garbage" : isUpward ? "faint" : undefined;
    return { key: cell.key, from, through, emphasis };
  });
  return [...inHeap, ...arrowsFromVariables(layout, routes)];
}

function arrowsFromVariables({ scopes, cards, columns }: Layout, routes: Routes): Arrow[] {
  const gutter = { left: columns.stackWidth, right: columns.heapLeft - GUTTER_END };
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
    const last = arrows.at(-1);
    if (!last) return [];
    const spacing = Math.min(card.height, LANDING_HEIGHT) / (arrows.length + 1);
    const tips = arrows.map((_, at) => ({ x: card.x - CLEARANCE, y: card.y + (at + 1) * spacing }));
    const way = routes.fromGutter?.(card, tips, last.from.y);
    return arrows.map((arrow, at) => ({ ...arrow, through: way ?? tips.slice(at, at + 1) }));
  });
}
