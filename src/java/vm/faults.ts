// The exceptions that instructions throw, with the JDK's messages.
import type { Instruction } from "../bytecode/code.ts";
import { isSubtype } from "./classes.ts";
import { JavaException } from "./native.ts";
import { isReference } from "./values.ts";
import type { JavaArray, Reference, RuntimeClass, Value } from "./values.ts";

export function nullPointer({ site }: Instruction): JavaException {
  return new JavaException("java.lang.NullPointerException", site.explainNull?.());
}

export function divisionByZero(): JavaException {
  return new JavaException("java.lang.ArithmeticException", "/ by zero");
}

export function notNull(value: Value, instruction: Instruction): Reference {
  if (value === null) throw nullPointer(instruction);
  return value as Reference;
}

/** Throws unless the array has that element, and it can hold the value. */
export function checkElement(
  { length, type }: JavaArray,
  index: number,
  value: Value = null,
): void {
  if (index < 0 || index >= length) {
    const detail = `Index ${index} out of bounds for length ${length}`;
    throw new JavaException("java.lang.ArrayIndexOutOfBoundsException", detail);
  }
  if (isReference(value) && type.element && !isSubtype(value.type, type.element))
    throw new JavaException("java.lang.ArrayStoreException", value.type.name);
}

export function badCast(from: RuntimeClass, to: RuntimeClass): JavaException {
  const homes =
    homeOf(from) === homeOf(to)
      ? `${from.name} and ${to.name} are in ${homeOf(to)}`
      : `${from.name} is in ${homeOf(from)}; ${to.name} is in ${homeOf(to)}`;
  const detail = `class ${from.name} cannot be cast to class ${to.name} (${homes})`;
  return new JavaException("java.lang.ClassCastException", detail);
}

function homeOf({ element, symbol, lambda }: RuntimeClass): string {
  if (element) return homeOf(element);
  const isOwn = (symbol ?? lambda?.symbol.owner)?.isLibrary === false;
  return isOwn ? "unnamed module of loader 'app'" : "module java.base of loader 'bootstrap'";
}
