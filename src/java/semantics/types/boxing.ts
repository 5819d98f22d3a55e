import type { ClassType, PrimitiveType, Type } from "../symbols.ts";
import { classTypesOf } from "./hierarchy.ts";
import { PRIMITIVES } from "./primitives.ts";

/** Gives the classes of `java.lang`, on which the language itself depends. */
export type Lang = (name: string) => ClassType;

const BOXES: Record<PrimitiveType["name"], string> = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
  void: "Void",
};

const CONTENTS = new Map(
  Object.values(PRIMITIVES)
    .filter(({ name }) => name !== "void")
    .map((type) => [`java.lang.${BOXES[type.name]}`, type]),
);

export function boxNameOf({ name }: PrimitiveType): string {
  return BOXES[name];
}

export function boxed(type: Type, lang: Lang): Type {
  return type.kind === "primitive" ? lang(boxNameOf(type)) : type;
}

/** The primitive type that a value of this type is, or holds. */
export function unboxed(type: Type): PrimitiveType | undefined {
  if (type.kind === "primitive") return type;
  for (const { symbol } of classTypesOf(type)) {
    const content = CONTENTS.get(symbol.binaryName);
    if (content) return content;
  }
  return undefined;
}
