// Arguments, as data that can be both run and written out as Java.

export type Term =
  | number
  | boolean
  | null
  /** A literal, and so the one shared object for its text. */
  | string
  /** `new String("X")`, an equal but separate object. */
  | { copy: string }
  /** `Integer.valueOf(1)`, which an overload for `int` does not take. */
  | { boxed: number }
  /** `(Object) x`, which only a parameter of type `Object` takes. */
  | { asObject: Term }
  | { variable: string }
  /** `type` may have type arguments. */
  | { new: string; with: Term[] };

const INT_NAMES = new Map([
  [-(2 ** 31), "Integer.MIN_VALUE"],
  [2 ** 31 - 1, "Integer.MAX_VALUE"],
]);

export function writeTerm(term: Term): string {
  if (typeof term === "number") return INT_NAMES.get(term) ?? String(term);
  if (typeof term !== "object" || term === null) return JSON.stringify(term);
  if ("copy" in term) return `new String(${writeTerm(term.copy)})`;
  if ("boxed" in term) return `Integer.valueOf(${writeTerm(term.boxed)})`;
  if ("asObject" in term) return `(Object) ${writeTerm(term.asObject)}`;
  return "variable" in term ? term.variable : `new ${term.new}(${writeTerms(term.with)})`;
}

export function writeTerms(terms: Term[]): string {
  return terms.map(writeTerm).join(", ");
}
