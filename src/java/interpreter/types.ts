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

function isNullable(type: ExpressionType): boolean {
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

export type ValueType = Exclude<ExpressionType, "void">;

export function conversionAdvice(given: ValueType, wanted: Type): string {
  if (wanted === "SetOfInt" && isNumeric(given))
    return "For a set of one number, write `SetOfInt.of(…)`.";
  if (isNumeric(wanted) && given === "SetOfInt")
    return "Use a single number, or `size()` for the count.";
  if (wanted === "String") return 'To make text of it, put `"" +` before it.';
  if (given === "null") return "Only a variable that refers to an object can be `null`.";
  return "Change the value or the type, so that they agree.";
}
