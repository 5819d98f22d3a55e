// What things count for against the heap's limit. These are near a JVM's sizes, but with larger
// headers, so that a heap full of small objects still fits in the host's memory.
import type { Type } from "../semantics/symbols.ts";
import { JavaArray, JavaString } from "./values.ts";
import type { Reference, RuntimeClass } from "./values.ts";

const HEADERS = { object: 32, string: 40, array: 64 };
const SLOTS: Record<string, number> = {
  boolean: 1,
  byte: 1,
  char: 2,
  short: 2,
  long: 8,
  double: 8,
};

export function bytesOfSlot(type: Type): number {
  return (type.kind === "primitive" ? SLOTS[type.name] : undefined) ?? 4;
}

export function bytesOfObject(fields: Type[]): number {
  return fields.reduce((sum, type) => sum + Math.max(4, bytesOfSlot(type)), HEADERS.object);
}

export function bytesOfString(length: number): number {
  return HEADERS.string + length;
}

export function bytesOfArray(type: RuntimeClass, length: number): number {
  return HEADERS.array + type.bytes * length;
}

export function bytesOf(object: Reference): number {
  if (object instanceof JavaString) return bytesOfString(object.text.length);
  if (object instanceof JavaArray) return bytesOfArray(object.type, object.length);
  return object.type.bytes + (object.host?.bytes ?? 0);
}
