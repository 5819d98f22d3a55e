import type { HeapObject, ObjectId, Slot, Snapshot } from "../../../../java/trace/snapshot.ts";
import type { Card, CardGroup } from "../card.ts";
import type { Columns } from "../columns.ts";
import { referentOf } from "../values.ts";
import { findShapes, type Shape } from "./find-shapes.ts";
import { erased, fieldsOf } from "./links.ts";
import { blockOf, layOutRow } from "./row.ts";
import { layOutTable } from "./table.ts";
import { layOutTree } from "./tree.ts";

/**
 * The heap's groups of objects, oldest first. A linked structure comes straight after an older
 * object that holds it, so that it keeps its place while its nodes come and go.
 */
export function groupByShape(snapshot: Snapshot, columns: Columns): CardGroup[] {
  const ranked = findShapes(snapshot).map((shape) => {
    const { cards, height } = blockOf(layOutShape(shape, columns));
    const parts = mainPartsOf(shape, cards);
    const id = Math.min(...parts.map((part) => part.id));
    const isLinked = shape.kind !== "row" || shape.items[0]?.next !== undefined;
    const holder = isLinked ? holderOf(parts, snapshot) : undefined;
    return { id, cards, height, rank: Math.min(id, holder ?? id) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.id - b.id);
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

/** The objects that make a shape, without those that it only holds. */
function mainPartsOf(shape: Shape, cards: Card[]): HeapObject[] {
  if (shape.kind === "table") return [shape.object];
  return (shape.kind === "row" ? shape.items : cards).map(({ object }) => object);
}

/**
 * The oldest object with a field that refers to one of these, or that last did. In a rehash, the
 * array that the table does not hold goes with it too, so that the two arrays never change places.
 */
function holderOf(parts: HeapObject[], { objects }: Snapshot): ObjectId | undefined {
  const ids = new Set<ObjectId | undefined>(parts.map(({ id }) => id));
  const lastSlots = new Set(parts.map(({ lastSlot }) => lastSlot));
  const holds = ({ key, value }: Slot) => ids.has(referentOf(value)) || lastSlots.has(key);
  const [first] = parts;
  const couldHold = ({ type }: Slot) =>
    first?.shape === "array" && erased(type) === erased(first.type);
  const older = objects.filter(({ id }) => id < (first?.id ?? 0));
  const holder =
    objects.find((object) => fieldsOf(object).some(holds)) ??
    older.findLast((object) => fieldsOf(object).some(couldHold));
  return holder?.id;
}
