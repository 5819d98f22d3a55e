import type { ClassType, Type, TypeVariable } from "../symbols.ts";
import { capture } from "./capture.ts";
import { ARRAY_SUPERTYPES, asSuper, isClass, OBJECT } from "./hierarchy.ts";
import { widensTo } from "./primitives.ts";

export type Relation = "equal" | "upper" | "lower";

/** Type variables whose values are still being worked out. A test that meets one gives it a bound. */
export interface Unknowns {
  has(type: Type): type is TypeVariable;
  bound(variable: TypeVariable, relation: Relation, type: Type): boolean;
}

/** Wildcards can make a test go on for ever. One that goes this deep is taken to hold. */
const DEEPEST = 24;

export function isSameType(a: Type, b: Type, unknowns?: Unknowns): boolean {
  if (a === b) return true;
  if (unknowns?.has(a) && b.kind !== "wildcard") return unknowns.bound(a, "equal", b);
  if (unknowns?.has(b) && a.kind !== "wildcard") return unknowns.bound(b, "equal", a);
  const areSame = (some: Type[], others: Type[]) =>
    some.length === others.length &&
    some.every((each, index) => isSameType(each, others[index] as Type, unknowns));

  if (a.kind === "array" && b.kind === "array") return isSameType(a.element, b.element, unknowns);
  if (a.kind === "class" && b.kind === "class")
    return a.symbol === b.symbol && areSame(a.typeArguments, b.typeArguments);
  if (a.kind === "intersection" && b.kind === "intersection") return areSame(a.parts, b.parts);
  if (a.kind !== "wildcard" || b.kind !== "wildcard") return false;
  if (a.lower && b.lower) return isSameType(a.lower, b.lower, unknowns);
  if (a.upper && b.upper) return isSameType(a.upper, b.upper, unknowns);
  const upper = a.upper ?? b.upper;
  return !a.lower && !b.lower && (!upper || isClass(upper, OBJECT));
}

/** A raw type counts as a subtype of every form of its class, which javac allows with a warning. */
export function isSubtype(sub: Type, type: Type, unknowns?: Unknowns, depth = 0): boolean {
  if (sub === type || depth > DEEPEST) return true;
  if (sub.kind === "primitive" || type.kind === "primitive") return widensTo(sub, type);
  if (sub.kind === "null") return true;
  if (unknowns?.has(sub)) return unknowns.bound(sub, "upper", type);
  if (unknowns?.has(type)) return unknowns.bound(type, "lower", sub);
  const holds = (a: Type, b: Type) => isSubtype(a, b, unknowns, depth + 1);

  if (type.kind === "intersection") return type.parts.every((part) => holds(sub, part));
  if (type.kind === "variable" && type.captured?.lower && holds(sub, type.captured.lower))
    return true;
  if (sub.kind === "variable") return holds(sub.upper, type);
  if (sub.kind === "intersection") return sub.parts.some((part) => holds(part, type));
  if (sub.kind === "array")
    return type.kind === "array"
      ? sub.element === type.element ||
          (sub.element.kind !== "primitive" && holds(sub.element, type.element))
      : ARRAY_SUPERTYPES.some((name) => isClass(type, name));
  if (type.kind !== "class") return false;
  const found = asSuper(capture(sub), type.symbol);
  return found !== undefined && hasArgumentsWithin(found, type, unknowns, depth + 1);
}

function hasArgumentsWithin(
  sub: ClassType,
  type: ClassType,
  unknowns: Unknowns | undefined,
  depth: number,
): boolean {
  return type.typeArguments.every((wanted, index) => {
    const argument = sub.typeArguments[index];
    if (!argument) return true;
    if (wanted.kind !== "wildcard") return isSameType(argument, wanted, unknowns);
    if (wanted.lower) return isSubtype(wanted.lower, argument, unknowns, depth);
    return !wanted.upper || isSubtype(argument, wanted.upper, unknowns, depth);
  });
}
