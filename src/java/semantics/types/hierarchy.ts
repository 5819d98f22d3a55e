import type { ClassSymbol, ClassType, Type } from "../symbols.ts";
import { isRaw, rawType } from "./erase.ts";
import { substitute, substitutionOf } from "./substitute.ts";

export const OBJECT = "java.lang.Object";
export const STRING = "java.lang.String";
export const ARRAY_SUPERTYPES = [OBJECT, "java.lang.Cloneable", "java.io.Serializable"];

export function isClass(type: Type, binaryName: string): boolean {
  return type.kind === "class" && type.symbol.binaryName === binaryName;
}

export function parentsOf({ superclass, interfaces }: ClassSymbol): ClassType[] {
  return superclass ? [superclass, ...interfaces] : interfaces;
}

const knownSupertypes = new WeakMap<ClassSymbol, Map<ClassSymbol, ClassType>>();

/** Each ancestor, with its type arguments in terms of this class's own. */
function ancestorsOf(symbol: ClassSymbol): Map<ClassSymbol, ClassType> {
  let ancestors = knownSupertypes.get(symbol);
  if (ancestors) return ancestors;
  ancestors = new Map([[symbol, symbol.type]]);
  for (const parent of parentsOf(symbol))
    for (const ancestor of ancestorsOf(parent.symbol).keys())
      if (!ancestors.has(ancestor)) ancestors.set(ancestor, asSuper(parent, ancestor) as ClassType);
  knownSupertypes.set(symbol, ancestors);
  return ancestors;
}

/** The class itself, then its superclasses in order, and then every interface. */
export function supertypesOf(symbol: ClassSymbol): ClassSymbol[] {
  return [...ancestorsOf(symbol).keys()];
}

export function isSubclass(symbol: ClassSymbol, ancestor: ClassSymbol): boolean {
  return ancestorsOf(symbol).has(ancestor);
}

/** The classes and interfaces whose members a value of this type has. */
export function classTypesOf(type: Type): ClassType[] {
  if (type.kind === "variable") return classTypesOf(type.upper);
  if (type.kind === "intersection") return type.parts.flatMap(classTypesOf);
  return type.kind === "class" ? [type] : [];
}

/** `ArrayList<String>`, seen as an `Iterable`, is `Iterable<String>`. */
export function asSuper(type: Type, ancestor: ClassSymbol): ClassType | undefined {
  for (const each of classTypesOf(type)) {
    if (each.symbol === ancestor) return each;
    const found = ancestorsOf(each.symbol).get(ancestor);
    if (found) return isRaw(each) ? rawType(ancestor) : substitute(found, substitutionOf(each));
  }
  return undefined;
}

export function topLevelOf(symbol: ClassSymbol): ClassSymbol {
  return symbol.enclosingClass ? topLevelOf(symbol.enclosingClass) : symbol;
}
