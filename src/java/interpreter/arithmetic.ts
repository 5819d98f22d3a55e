import type { Value } from "./steps.ts";
import type { BinaryOperator, UnaryOperator } from "./syntax/ast.ts";
import { boolean, identical, int, intOf, isTrue } from "./values.ts";

export function applyUnary(operator: UnaryOperator, operand: Value): Value {
  switch (operator) {
    case "!":
      return boolean(!isTrue(operand));
    case "~":
      return int(~intOf(operand));
    case "-":
      return int(-intOf(operand));
    case "+":
      return operand;
  }
}

/** Java's operators on ints and booleans. A division by zero has no value. */
export function applyBinary(
  operator: BinaryOperator,
  left: Value,
  right: Value,
): Value | undefined {
  if (operator === "==") return boolean(identical(left, right));
  if (operator === "!=") return boolean(!identical(left, right));
  if (left.type === "boolean") return boolean(onBooleans(operator, left.value, isTrue(right)));
  if ((operator === "/" || operator === "%") && intOf(right) === 0) return undefined;
  const result = onInts(operator, intOf(left), intOf(right));
  return typeof result === "number" ? int(result) : boolean(result);
}

function onBooleans(operator: BinaryOperator, a: boolean, b: boolean): boolean {
  if (operator === "^") return a !== b;
  return operator === "&" || operator === "&&" ? a && b : a || b;
}

function onInts(operator: BinaryOperator, a: number, b: number): number | boolean {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      // A plain product can pass 2 ** 53 and lose the low bits, which are the ones Java keeps.
      return Math.imul(a, b);
    case "/":
      return a / b;
    case "%":
      return a % b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "<<":
      return a << b;
    case ">>":
      return a >> b;
    case ">>>":
      return a >>> b;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    default:
      throw new TypeError(`${operator} is not arithmetic.`);
  }
}
