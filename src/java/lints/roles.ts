// What the library's methods do to the object that they are called on.
import type { MethodSymbol, Type } from "../semantics/symbols.ts";
import { STRING } from "../semantics/types/hierarchy.ts";

const IMMUTABLE = new Set([STRING, "java.math.BigInteger"]);

export function isSetOfInt(type: Type): boolean {
  return type.kind === "class" && type.symbol.isLibrary && type.symbol.name === "SetOfInt";
}

export function isImmutable(type: Type): boolean {
  return type.kind === "class" && IMMUTABLE.has(type.symbol.binaryName);
}

/** It returns a new value of its own type, and changes nothing. */
export function isGenerator({ owner, result, isStatic, name }: MethodSymbol): boolean {
  const isOwnType = result.kind === "class" && result.symbol === owner;
  return isOwnType && !isStatic && name !== "intern" && (isSetOfInt(result) || isImmutable(result));
}

export function isSetMutator({ owner, name }: MethodSymbol): boolean {
  return isSetOfInt(owner.type) && (name === "insert" || name === "remove");
}
