// How the objects of a class are shown.
import { writeType } from "../semantics/types/write-type.ts";
import type { RuntimeClass } from "../vm/values.ts";

const BOXES = /^java\.lang\.(Integer|Long|Short|Byte|Character|Boolean|Float|Double)$/;

export function isSet({ name, symbol }: RuntimeClass): boolean {
  return name === "SetOfInt" && symbol?.isLibrary === true;
}

export function isSetIterator({ name, symbol }: RuntimeClass): boolean {
  return name === "SetOfInt$Members" && symbol?.isLibrary === true;
}

/** An enum's constant is told by its name, unless the reader has given it fields. */
export function isPlainEnum({ superclass, fields }: RuntimeClass): boolean {
  const isEnum = (superclass?.superclass ?? superclass)?.name === "java.lang.Enum";
  return (
    (isEnum || superclass?.name === "java.lang.Enum") &&
    fields.every(({ owner }) => owner.isLibrary)
  );
}

const inlineClasses = new WeakMap<RuntimeClass, boolean>();

/** Whether its objects are written in the slots that refer to them. */
export function isInline(type: RuntimeClass): boolean {
  let answer = inlineClasses.get(type);
  if (answer === undefined) {
    answer = type.name === "java.lang.String" || BOXES.test(type.name) || isPlainEnum(type);
    inlineClasses.set(type, answer);
  }
  return answer;
}

export function isSubclassOf(type: RuntimeClass | undefined, name: string): boolean {
  return type !== undefined && (type.name === name || isSubclassOf(type.superclass, name));
}

/** `Node` or `int[]`. A lambda or an anonymous class goes by its interface. */
export function nameOf(type: RuntimeClass): string {
  return isSetIterator(type) ? "Iterator" : writeType(type.erased).replace(/<.*>/, "");
}
