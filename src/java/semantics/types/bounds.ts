// The least upper bound and the greatest lower bound of some types.
import type { ClassSymbol, ClassType, Type } from "../symbols.ts";
import type { Lang } from "./boxing.ts";
import { isRaw, rawType } from "./erase.ts";
import { asSuper, classTypesOf, isSubclass, supertypesOf } from "./hierarchy.ts";
import { isSameType, isSubtype } from "./subtyping.ts";

/** The most exact type that covers all of these. */
export function leastUpperBound(types: Type[], lang: Lang, isNested = false): Type {
  const covering = types.filter((type) => types.every((other) => isSubtype(other, type)));
  const widest = covering.find((type) => type.kind === "class" && isRaw(type)) ?? covering[0];
  if (widest) return widest;

  const real = types.filter(({ kind }) => kind !== "null");
  const elements = real.flatMap((type) =>
    type.kind === "array" && type.element.kind !== "primitive" ? type.element : [],
  );
  if (elements.length === real.length)
    return { kind: "array", element: leastUpperBound(elements, lang, isNested) };

  const shared = classTypesOf(real[0] as Type)
    .flatMap(({ symbol }) => supertypesOf(symbol))
    .filter((symbol) => real.every((type) => asSuper(type, symbol)));
  const nearest = shared.filter(
    (symbol) => !shared.some((other) => other !== symbol && isSubclass(other, symbol)),
  );
  const merge = (symbol: ClassSymbol) =>
    mergeArguments(
      real.map((type) => asSuper(type, symbol) as ClassType),
      lang,
      isNested,
    );
  return greatestLowerBound([...new Set(nearest)].map(merge), lang);
}

/** `List<Integer>` and `List<Double>` make `List<? extends Number>`. */
function mergeArguments(types: ClassType[], lang: Lang, isNested: boolean): ClassType {
  const first = types[0] as ClassType;
  if (types.some(isRaw)) return rawType(first.symbol);
  const typeArguments = first.typeArguments.map((argument, index): Type => {
    const all = types.map((type) => type.typeArguments[index] as Type);
    if (all.every((other) => isSameType(other, argument))) return argument;
    // The exact answer can be infinite, as it is for `Integer` and `String`.
    if (isNested) return { kind: "wildcard" };
    const uppers = all.map((each) =>
      each.kind === "wildcard" ? (each.upper ?? lang("Object")) : each,
    );
    return { kind: "wildcard", upper: leastUpperBound(uppers, lang, true) };
  });
  return { ...first, typeArguments };
}

/** The widest type that is within all of these. */
export function greatestLowerBound(types: Type[], lang: Lang): Type {
  let parts: Type[] = [];
  for (const type of types.flatMap((each) => (each.kind === "intersection" ? each.parts : each)))
    if (!parts.some((part) => isSubtype(part, type)))
      parts = [...parts.filter((part) => !isSubtype(type, part)), type];
  if (parts.length < 2) return parts[0] ?? lang("Object");
  const isInterface = (type: Type) =>
    Number(type.kind === "class" && type.symbol.form === "interface");
  return { kind: "intersection", parts: parts.sort((a, b) => isInterface(a) - isInterface(b)) };
}
