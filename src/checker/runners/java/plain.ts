// Java's values, as TypeScript can compare and write them.
import type { Type } from "../../../java/semantics/symbols.ts";
import { unboxed } from "../../../java/semantics/types/boxing.ts";
import { BOOLEAN, CHAR, VOID } from "../../../java/semantics/types/primitives.ts";
import { isReference, JavaArray, JavaString, type Value } from "../../../java/vm/values.ts";
import { writeTerm } from "./terms.ts";

/** `undefined` is the result of a `void` method. Any other object is known by its class's name. */
export type Plain = number | boolean | string | null | undefined | Plain[] | { object: string };

const LONGEST_ARRAY = 5000;

export function plainOf(value: Value | undefined, type?: Type, depth = 0): Plain {
  if (value === undefined || type === VOID) return undefined;
  if (value === null) return null;
  if (!isReference(value))
    return type === BOOLEAN
      ? value === 1
      : type === CHAR
        ? String.fromCharCode(Number(value))
        : Number(value);
  if (value instanceof JavaString) return value.text;
  if (value instanceof JavaArray) {
    if (depth > 1) return { object: "array" };
    return Array.from(value.elements.slice(0, LONGEST_ARRAY) as Value[], (each) =>
      plainOf(each, value.type.element?.erased, depth + 1),
    );
  }
  const content = unboxed(value.type.erased);
  return content
    ? plainOf(value.fields[0], content)
    : { object: value.type.symbol?.name ?? "lambda" };
}

export function writePlain(value: Plain): string {
  if (value === undefined) return "nothing";
  if (Array.isArray(value))
    return `[${value.slice(0, 20).map(writePlain).join(", ")}${value.length > 20 ? ", …" : ""}]`;
  return typeof value === "object" && value !== null
    ? `an object of ${value.object}`
    : writeTerm(value);
}

export function isSamePlain(a: Plain, b: Plain): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, index) => isSamePlain(each, b[index]));
  return a === b;
}
