// Reads a student's array of buckets, since the starter has no `capacity()` and any usual index formula is right.
import { hashCodeOf } from "../../../engine/hashing/keys.ts";
import { findMethods } from "../../../java/semantics/members.ts";
import { isReference, JavaArray, JavaObject, type Value } from "../../../java/vm/values.ts";
import type { JavaRunner } from "../../runners/java/java-runner.ts";
import type { Item } from "./items.ts";

export interface Buckets {
  capacity: number;
  /** The indexes of those that hold something, in order. */
  used: number[];
}

type Formula = (hash: number, capacity: number) => number;

export const FORMULAS: Formula[] = [
  (hash, capacity) => Math.abs(hash % capacity),
  (hash, capacity) => ((hash % capacity) + capacity) % capacity,
  (hash, capacity) => (hash & 0x7fffffff) % capacity,
];

export function bucketsUsedBy(items: Iterable<Item>, capacity: number, formula: Formula): number[] {
  return [...new Set(Array.from(items, (item) => formula(hashCodeOf(item), capacity)))].sort(
    (a, b) => a - b,
  );
}

export function arrayOf(table: Value): JavaArray | undefined {
  if (!(table instanceof JavaObject)) return undefined;
  const named = table.fields[table.type.fields.findIndex(({ name }) => name === "table")];
  return [named, ...table.fields].find(
    (field) => field instanceof JavaArray && Array.isArray(field.elements),
  ) as JavaArray | undefined;
}

/** Gives nothing for a table that is not an array of lists. */
export function readBuckets(runner: JavaRunner): Buckets | undefined {
  const array = arrayOf(runner.evaluate({ variable: "table" }));
  if (!array) return undefined;
  const used: number[] = [];
  for (const [index, chain] of (array.elements as Value[]).entries()) {
    if (!isReference(chain)) continue;
    if (!chain.type.symbol || findMethods(chain.type.symbol, "size").length === 0) return undefined;
    if (runner.call(chain, "size").plain !== 0) used.push(index);
  }
  return { capacity: array.length, used };
}
