import type { Snapshot } from "../../../../java/trace/snapshot.ts";
import { groupOf, type Card, type CardGroup } from "../card.ts";
import type { Columns } from "../columns.ts";
import { referentOf } from "../model.ts";
import { findShapes, type Shape } from "./find-shapes.ts";
import { fieldsOf } from "./links.ts";
import { layOutRow } from "./row.ts";
import { layOutTable } from "./table.ts";
import { layOutTree } from "./tree.ts";

/**
 * The heap's groups of objects, oldest first. A linked structure comes straight after an older
 * object that holds it, so that it keeps its place while its nodes come and go.
 */
export function arrangeHeap(snapshot: Snapshot, columns: Columns): CardGroup[] {
  const ranked = findShapes(snapshot).map((shape) => {
    const group = groupOf(layOutShape(shape, columns));
    const isLinked = shape.kind !== "row" || shape.items[0]?.next !== undefined;
    const holder = isLinked ? holderOf(group, snapshot) : undefined;
    return { group, rank: Math.min(group.id, holder ?? Infinity) };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank || a.group.id - b.group.id)
    .map(({ group }) => group);
}

function layOutShape(shape: Shape, columns: Columns): Card[] {
  switch (shape.kind) {
    case "row":
      return layOutRow(shape.items, columns, columns.heapWidth).cards;
    case "table":
      return layOutTable(shape.object, shape.rows, columns);
    case "tree":
      return layOutTree(shape.root, columns);
  }
}

/** The oldest object that has a field which leads into the group, or which last did. */
function holderOf({ cards }: CardGroup, { objects }: Snapshot): number | undefined {
  const ids = new Set<number | undefined>(cards.map(({ object }) => object.id));
  const lastSlots = new Set(cards.map(({ object }) => object.lastSlot));
  return objects.find((object) =>
    fieldsOf(object).some(({ key, value }) => ids.has(referentOf(value)) || lastSlots.has(key)),
  )?.id;
}
