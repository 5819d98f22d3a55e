// The names by which a running program knows types and methods.
import type { ErasedType, MethodSymbol, PrimitiveType, Type } from "../semantics/symbols.ts";
import { erase } from "../semantics/types/erase.ts";

const LETTERS: Record<PrimitiveType["name"], string> = {
  boolean: "Z",
  byte: "B",
  short: "S",
  char: "C",
  int: "I",
  long: "J",
  float: "F",
  double: "D",
  void: "V",
};

/** As `Class.getName()` gives it: `int`, `java.util.Map$Entry`, `[Ljava.lang.String;`. */
export function runtimeNameOf(type: ErasedType): string {
  if (type.kind === "primitive") return type.name;
  if (type.kind === "class") return type.symbol.binaryName;
  const { element } = type;
  if (element.kind === "primitive") return `[${LETTERS[element.name]}`;
  return element.kind === "array" ? `[${runtimeNameOf(element)}` : `[L${runtimeNameOf(element)};`;
}

export function haveOneErasure(a: Type, b: Type): boolean {
  return runtimeNameOf(erase(a)) === runtimeNameOf(erase(b));
}

/** `indexOf(String,int)`. */
export function signatureOf({ name, parameterTypes }: MethodSymbol): string {
  return `${name}(${parameterTypes.map((type) => simpleNameOf(erase(type))).join(",")})`;
}

function simpleNameOf(type: ErasedType): string {
  if (type.kind === "array") return `${simpleNameOf(type.element)}[]`;
  return type.kind === "class" ? type.symbol.name : type.name;
}
