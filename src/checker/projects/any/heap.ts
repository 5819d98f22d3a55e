// Looks inside a student's structure, without knowing the name of any field.
import {
  isReference,
  JavaArray,
  JavaObject,
  type Reference,
  type Value,
} from "../../../java/vm/values.ts";
import { plainOf } from "../../runners/java/plain.ts";
import type { Item } from "../hash-table/items.ts";

function contentsOf(object: Reference): Value[] {
  if (object instanceof JavaObject) return object.fields;
  return object instanceof JavaArray ? Array.from(object.elements as Value[]) : [];
}

export function reachableFrom(root: Value): Reference[] {
  const found = new Set([root].filter(isReference));
  for (const object of found)
    for (const value of contentsOf(object)) if (isReference(value)) found.add(value);
  return [...found];
}

/** Beside a box or a string, a bare number is a count or a height, and not an item. */
export function holds(object: Reference, item: Item): boolean {
  const values = contentsOf(object);
  const stored = values.filter((value) => isReference(value) && typeof plainOf(value) !== "object");
  if (typeof plainOf(object) !== "object") return false;
  return (stored.length > 0 ? stored : values).some((value) => plainOf(value) === item);
}

/** An object of the student's that can refer to another of its class. */
export function isNode(object: Reference): boolean {
  const { symbol, fields } = object.type;
  return (
    symbol?.isLibrary === false &&
    fields.some(({ type }) => type.kind === "class" && type.symbol === symbol)
  );
}

export function hasChains(structure: Value): boolean {
  return reachableFrom(structure).some(
    (object) => isNode(object) || object.type.name.startsWith("java.util."),
  );
}

/** The length of its first array, or of the `ArrayList` that stands for one. */
export function slotsOf(structure: Value): number | undefined {
  if (!(structure instanceof JavaObject)) return undefined;
  const lengths = structure.fields.filter(isReference).map((field) => {
    if (field instanceof JavaArray) return field.length;
    if (field.type.name !== "java.util.ArrayList") return 0;
    return Number(contentsOf(field)[field.type.fields.findIndex(({ name }) => name === "size")]);
  });
  return lengths.find((length) => length > 0);
}
