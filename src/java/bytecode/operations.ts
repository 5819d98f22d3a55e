// Which instruction carries out each operator and conversion. The rarer ones are functions.
import type { PrimitiveType } from "../semantics/symbols.ts";
import type { ArithmeticOperator } from "../syntax/ast.ts";
import { Op } from "./opcodes.ts";

type Name = PrimitiveType["name"];
type Primitive = number | bigint;

/** An opcode, or the function for `Apply`. */
export type Operation = number | ((a: never, b: never) => Primitive);
type Operations = Partial<Record<ArithmeticOperator, Operation>>;

const long = (value: bigint) => BigInt.asIntN(64, value);
const distance = (bits: number) => BigInt(bits & 63);

const ON_INTS: Operations = {
  "+": Op.AddInt,
  "-": Op.SubtractInt,
  "*": Op.MultiplyInt,
  "/": Op.DivideInt,
  "%": Op.RemainderInt,
  "&": Op.And,
  "|": Op.Or,
  "^": Op.Xor,
  "<<": Op.ShiftLeft,
  ">>": Op.ShiftRight,
  ">>>": Op.ShiftUnsigned,
};

const ARITHMETIC: Partial<Record<Name, Operations>> = {
  long: {
    "+": Op.AddLong,
    "-": Op.SubtractLong,
    "*": Op.MultiplyLong,
    "/": Op.DivideLong,
    "%": Op.RemainderLong,
    "&": (a: bigint, b: bigint) => a & b,
    "|": (a: bigint, b: bigint) => a | b,
    "^": (a: bigint, b: bigint) => a ^ b,
    "<<": (a: bigint, b: number) => long(a << distance(b)),
    ">>": (a: bigint, b: number) => a >> distance(b),
    ">>>": (a: bigint, b: number) => long(BigInt.asUintN(64, a) >> distance(b)),
  },
  float: {
    "+": (a: number, b: number) => Math.fround(a + b),
    "-": (a: number, b: number) => Math.fround(a - b),
    "*": (a: number, b: number) => Math.fround(a * b),
    "/": (a: number, b: number) => Math.fround(a / b),
    "%": (a: number, b: number) => a % b,
  },
  double: {
    "+": Op.AddDouble,
    "-": Op.SubtractDouble,
    "*": Op.MultiplyDouble,
    "/": Op.DivideDouble,
    "%": (a: number, b: number) => a % b,
  },
};

/** For an `int` whose right operand is a constant. */
export const WITH_CONSTANT: Partial<Record<ArithmeticOperator, number>> = {
  "+": Op.AddConstant,
  "*": Op.MultiplyConstant,
  "/": Op.DivideConstant,
  "%": Op.RemainderConstant,
  "&": Op.AndConstant,
  "<<": Op.ShiftLeftConstant,
  ">>": Op.ShiftRightConstant,
  ">>>": Op.ShiftUnsignedConstant,
};

export function arithmeticOf(operator: ArithmeticOperator, type: Name): Operation {
  return (ARITHMETIC[type] ?? ON_INTS)[operator] as Operation;
}

export function unaryOf(operator: "-" | "~", type: Name): Operation {
  if (operator === "~") return (value: Primitive) => ~value;
  if (type === "long") return (value: bigint) => long(-value);
  return type === "int" ? (value: number) => -value | 0 : (value: number) => -value;
}

const NARROWINGS: Partial<Record<Name, Operation>> = {
  byte: (value: number) => (value << 24) >> 24,
  short: (value: number) => (value << 16) >> 16,
  char: (value: number) => value & 0xffff,
};

/** The operations that convert a value, in order. Many conversions need none. */
export function conversionOf(from: Name, to: Name): Operation[] {
  const isFraction = from === "float" || from === "double";
  if (from === to) return [];
  if (to === "long") return [isFraction ? fractionToLong : Op.IntToLong];
  if (to === "double") return from === "long" ? [Number] : [];
  if (to === "float") return [from === "long" ? longToFloat : Math.fround];
  const toInt = from === "long" ? [longToInt] : isFraction ? [fractionToInt] : [];
  const narrowing = NARROWINGS[to];
  return narrowing ? [...toInt, narrowing] : toInt;
}

function longToInt(value: bigint): number {
  return Number(BigInt.asIntN(32, value)) | 0;
}

function fractionToInt(value: number): number {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;
}

function fractionToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  return value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63))));
}

/** Rounding to a double first could make a false tie, so the bits that it would lose are kept as one. */
function longToFloat(value: bigint): number {
  const lost = Number.isSafeInteger(Number(value)) ? 0n : value & 0x7ffn;
  return Math.fround(Number(lost === 0n ? value : (value - lost) | 0x800n));
}
