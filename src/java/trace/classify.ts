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

/** A map's `keySet()`, `values()` or `entrySet()`. */
export function isView({ superclass }: RuntimeClass): boolean {
  return superclass?.name.startsWith("java.util.MapViews$") === true;
}

/** It is hidden inside a map, so the reader cannot see why it stays alive. */
export function isPartOfMap(type: RuntimeClass): boolean {
  return isView(type) || isSubclassOf(type, "java.util.MapEntry");
}

/** An enum's constant is told by its name, unless the reader has given it fields. */
export function isPlainEnum(type: RuntimeClass): boolean {
  return isSubclassOf(type, "java.lang.Enum") && type.fields.every(({ owner }) => owner.isLibrary);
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
