import type { MethodSymbol, Type } from "../../../java/semantics/symbols.ts";
import { erase } from "../../../java/semantics/types/erase.ts";
import { isClass, OBJECT } from "../../../java/semantics/types/hierarchy.ts";
import { BOOLEAN, INT, widensTo } from "../../../java/semantics/types/primitives.ts";
import { isSubtype } from "../../../java/semantics/types/subtyping.ts";
import { unboxed } from "../../../java/semantics/types/boxing.ts";
import type { Reference } from "../../../java/vm/values.ts";

/** An argument, with as much of its static type as decides between overloads. */
export interface Argument {
  value: number | boolean | Reference | null;
  isObject?: boolean;
}

const NO_FIT = Infinity;

/** The overload that javac would choose, near enough: the one that needs least boxing and widening. */
export function chooseMethod(
  candidates: MethodSymbol[],
  given: Argument[],
): MethodSymbol | undefined {
  let best: MethodSymbol | undefined;
  let least = NO_FIT;
  for (const method of candidates) {
    const { parameterTypes, access } = method;
    if (access === "private" || parameterTypes.length !== given.length) continue;
    const distance = given.reduce(
      (sum, argument, index) => sum + distanceTo(erase(parameterTypes[index] as Type), argument),
      0,
    );
    if (distance < least) [best, least] = [method, distance];
  }
  return best;
}

function distanceTo(type: Type, { value, isObject }: Argument): number {
  if (typeof value !== "object") {
    const own = typeof value === "number" ? INT : BOOLEAN;
    if (type.kind === "primitive") return type === own ? 0 : widensTo(own, type) ? 1 : NO_FIT;
    return unboxed(type) === own ? 2 : mayHoldBox(type) ? 3 : NO_FIT;
  }
  if (isClass(type, OBJECT)) return 1;
  if (isObject || type.kind === "primitive") return NO_FIT;
  return value === null || isSubtype(value.type.erased, type) ? 0 : NO_FIT;
}

function mayHoldBox(type: Type): boolean {
  return [OBJECT, "java.lang.Number", "java.lang.Comparable"].some((name) => isClass(type, name));
}
