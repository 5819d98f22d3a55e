// The arithmetic that Java does as it compiles.
import { doubleToString, floatToString } from "../../number-text.ts";
import type { ArithmeticOperator, ComparisonOperator, Constant } from "../../syntax/ast.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { BYTE, CHAR, DOUBLE, FLOAT, INT, isIntegral, LONG, SHORT } from "../types/primitives.ts";

export function constantOf(expression: Expression | undefined): Constant | undefined {
  return expression?.kind === "constant" ? expression.value : undefined;
}

/** A number, cast to another numeric type. */
export function castConstant(value: Constant, to: Type): Constant {
  if (typeof value !== "number" && typeof value !== "bigint") return value;
  if (to === DOUBLE) return Number(value);
  if (to === FLOAT) return Math.fround(Number(value));
  const whole = typeof value === "bigint" ? value : truncate(value, to === LONG ? 64 : 32);
  if (to === LONG) return BigInt.asIntN(64, whole);
  if (to === CHAR) return Number(BigInt.asUintN(16, whole));
  return Number(BigInt.asIntN(to === BYTE ? 8 : to === SHORT ? 16 : 32, whole));
}

/** A fraction that is too large becomes the largest whole number. */
function truncate(value: number, bits: number): bigint {
  const limit = 2n ** BigInt(bits - 1);
  if (Number.isNaN(value)) return 0n;
  if (value >= limit) return limit - 1n;
  return value <= -limit ? -limit : BigInt(Math.trunc(value));
}

/** Whether this is a constant such as `65`, which may be assigned to a `byte` or a `char`. */
export function fitsAsConstant(expression: Expression, to: Type | undefined): boolean {
  const value = constantOf(expression);
  const isSmall = (type?: Type) => type === BYTE || type === SHORT || type === CHAR;
  if (value === undefined || !to || !isSmall(to)) return false;
  return (expression.type === INT || isSmall(expression.type)) && castConstant(value, to) === value;
}

/** Gives nothing for a whole number divided by zero, which must throw when it runs. */
export function foldArithmetic(
  operator: ArithmeticOperator,
  a: Constant,
  b: Constant,
  type: Type,
): Constant | undefined {
  if (typeof a === "boolean") return foldWhole(operator, BigInt(a), BigInt(b), 32) === 1n;
  const result = isIntegral(type)
    ? foldWhole(operator, BigInt(a), BigInt(b), type === LONG ? 64 : 32)
    : foldFraction(operator, Number(a), Number(b));
  return result === undefined ? undefined : castConstant(result, type);
}

function foldWhole(
  operator: ArithmeticOperator,
  a: bigint,
  b: bigint,
  bits: number,
): bigint | undefined {
  const distance = b & BigInt(bits - 1);
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return b === 0n ? undefined : a / b;
    case "%":
      return b === 0n ? undefined : a % b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "<<":
      return a << distance;
    case ">>":
      return a >> distance;
    case ">>>":
      return BigInt.asUintN(bits, a) >> distance;
  }
}

function foldFraction(operator: ArithmeticOperator, a: number, b: number): number | undefined {
  const results: Partial<Record<ArithmeticOperator, number>> = {
    "+": a + b,
    "-": a - b,
    "*": a * b,
    "/": a / b,
    "%": a % b,
  };
  return results[operator];
}

export function foldComparison(operator: ComparisonOperator, a: Constant, b: Constant): boolean {
  return { "==": a === b, "!=": a !== b, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[
    operator
  ];
}

/** A constant as part of a string. */
export function textOfConstant(expression: Expression): string | undefined {
  const value = constantOf(expression);
  if (value === undefined) return undefined;
  if (expression.type === FLOAT) return floatToString(Number(value));
  if (expression.type === DOUBLE) return doubleToString(Number(value));
  return expression.type === CHAR ? String.fromCharCode(Number(value)) : String(value);
}
