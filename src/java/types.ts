import { code } from "./markup.ts";

export const TYPES = [
  "SetOfInt",
  "int",
  "boolean",
  "String",
  "Integer",
  "Iterator<Integer>",
] as const;

/** What a variable can be declared as. An Integer runs as an int, and is never null. */
export type Type = (typeof TYPES)[number];

export type ExpressionType = Type | "null" | "void";

export function isNumeric(type: ExpressionType): boolean {
  return type === "int" || type === "Integer";
}

export function isNullable(type: ExpressionType): boolean {
  return type === "SetOfInt" || type === "String" || type === "Iterator<Integer>";
}

/** Whether a value of type `given` may go where a `wanted` belongs. */
export function fits(given: ExpressionType, wanted: ExpressionType | "Object"): boolean {
  if (wanted === "Object") return given !== "void";
  if (given === "null") return wanted === "null" || isNullable(wanted);
  return given === wanted || (isNumeric(given) && isNumeric(wanted));
}

/** "an `int`", "a `SetOfInt`", "`null`". */
export function described(type: ExpressionType): string {
  if (type === "null") return code(type);
  return `${/^i/i.test(type) ? "an" : "a"} ${code(type)}`;
}
