import type { ClassSymbol, ClassType, ErasedType, Type } from "../symbols.ts";

export function rawType(symbol: ClassSymbol): ClassType {
  return { kind: "class", symbol, typeArguments: [] };
}

/** A generic class, or an inner class of one, that is named without its type arguments. */
export function isRaw({ symbol, typeArguments, outer }: ClassType): boolean {
  if (symbol.typeParameters.length > 0) return typeArguments.length === 0;
  return symbol.type.outer !== undefined && outer === undefined && !symbol.isLocal;
}

export function erase(type: Type): ErasedType {
  switch (type.kind) {
    case "primitive":
      return type;
    case "class":
      return type.typeArguments.length > 0 || type.outer ? rawType(type.symbol) : type;
    case "array":
      return { kind: "array", element: erase(type.element) };
    case "variable":
      return erase(type.upper);
    case "intersection":
      return erase(type.parts[0] as Type);
    default:
      throw new Error(`A type of kind ${type.kind} has no erasure.`);
  }
}

/** Whether the running program can tell this type from all others. */
export function isReifiable(type: Type): boolean {
  if (type.kind === "array") return isReifiable(type.element);
  if (type.kind !== "class") return type.kind === "primitive";
  const isUnbounded = (each: Type) => each.kind === "wildcard" && !each.upper && !each.lower;
  return type.typeArguments.every(isUnbounded) && (!type.outer || isReifiable(type.outer));
}
