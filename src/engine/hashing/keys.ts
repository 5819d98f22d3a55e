import { requireInt } from "../integers.ts";
import type { StepListener } from "../step-listener.ts";
import type { StringStep } from "./steps.ts";

/** Equal objects must have equal hash codes. */
export interface Hashable {
  equals(other: unknown): boolean;
  hashCode(): number;
}

export type Key = number | string | Hashable;

/** The hash code that Java gives the key. */
export function hashCodeOf(key: Key): number {
  if (typeof key === "string") return hashString(key);
  if (typeof key === "number") {
    requireInt(key);
    return key;
  }
  if (!hasMethod(key, "hashCode") || !hasMethod(key, "equals")) {
    throw new TypeError("A key is an integer, a string, or an object with equals and hashCode.");
  }
  // `| 0` wraps to 32 bits, as Java's int arithmetic would have.
  return key.hashCode() | 0;
}

/** Java's `String.hashCode`. O(length). */
export function hashString(text: string, onStep?: StepListener<StringStep>): number {
  const multiplier = 31;
  let hash = 0;
  onStep?.({ kind: "string.start", hash });
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    // `| 0` keeps the low 32 bits, as an int does.
    hash = (multiplier * hash + code) | 0;
    onStep?.({ kind: "string.fold", multiplier, code, hash });
  }
  onStep?.({ kind: "string.return", hash });
  return hash;
}

/** Java's `Objects.equals`: by `equals` where there is one, else by value or identity. */
export function areEqual(a: unknown, b: unknown): boolean {
  return a === b || (hasMethod(a, "equals") && (a as Hashable).equals(b));
}

function hasMethod(value: unknown, name: keyof Hashable): boolean {
  return typeof value === "object" && typeof (value as Hashable | null)?.[name] === "function";
}
