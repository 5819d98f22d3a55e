import type { ObjectId, Value } from "./steps.ts";

export const NULL: Value = { type: "null" };

/** Wraps round on overflow and drops any fraction, as Java does. */
export function int(value: number): Value {
  return { type: "int", value: value | 0 };
}

export function boolean(value: boolean): Value {
  return { type: "boolean", value };
}

export function string(value: string): Value {
  return { type: "String", value };
}

export function reference(id: ObjectId): Value {
  return { type: "reference", id };
}

export function isTrue(value: Value): boolean {
  return value.type === "boolean" && value.value;
}

// The checker has passed every expression that runs, so these three only satisfy TypeScript.

export function intOf(value: Value | undefined): number {
  if (value?.type !== "int") throw new TypeError("Expected an int.");
  return value.value;
}

export function stringOf(value: Value | undefined): string {
  if (value?.type !== "String") throw new TypeError("Expected a String.");
  return value.value;
}

export function idOf(value: Value | undefined): ObjectId {
  if (value?.type !== "reference") throw new TypeError("Expected a reference.");
  return value.id;
}

/** Java's `==`. */
export function identical(left: Value, right: Value): boolean {
  if (left.type === "reference") return right.type === "reference" && left.id === right.id;
  if (left.type === "null") return right.type === "null";
  return "value" in right && left.value === right.value;
}
