import type { NullType, PrimitiveType, Type } from "../symbols.ts";

type Name = PrimitiveType["name"];
const primitive = (name: Name): PrimitiveType => ({ kind: "primitive", name });

export const PRIMITIVES: Record<Name, PrimitiveType> = {
  boolean: primitive("boolean"),
  byte: primitive("byte"),
  short: primitive("short"),
  char: primitive("char"),
  int: primitive("int"),
  long: primitive("long"),
  float: primitive("float"),
  double: primitive("double"),
  void: primitive("void"),
};
export const {
  boolean: BOOLEAN,
  byte: BYTE,
  short: SHORT,
  char: CHAR,
  int: INT,
  long: LONG,
  float: FLOAT,
  double: DOUBLE,
  void: VOID,
} = PRIMITIVES;
export const NULL: NullType = { kind: "null" };

/** Each widens to those after it, except that nothing widens to `char`, nor `char` to `short`. */
const NUMBERS: Type[] = [BYTE, CHAR, SHORT, INT, LONG, FLOAT, DOUBLE];

export function isPrimitive(type: Type, name?: Name): type is PrimitiveType {
  return type.kind === "primitive" && (name === undefined || type.name === name);
}

export function isNumeric(type: Type | undefined): boolean {
  return type !== undefined && NUMBERS.includes(type);
}

export function isIntegral(type: Type | undefined): boolean {
  return isNumeric(type) && type !== FLOAT && type !== DOUBLE;
}

export function widensTo(from: Type, to: Type): boolean {
  if (from === to) return true;
  if (!isNumeric(from) || to === CHAR || (from === CHAR && to === SHORT)) return false;
  return NUMBERS.indexOf(from) < NUMBERS.indexOf(to);
}

/** The type in which Java does arithmetic on these numbers. */
export function promote(...types: Type[]): PrimitiveType {
  return [DOUBLE, FLOAT, LONG].find((wide) => types.includes(wide)) ?? INT;
}
