import { code } from "../markup.ts";
import { Problem, replacing, unsupported } from "../problem.ts";
import type { Span } from "../steps.ts";
import type { BinaryOperator, Expression, Operation, UnaryOperator } from "../syntax/ast.ts";
import { described, fits, isNumeric, type ValueType } from "../types.ts";
import { equalsFix, warnOfIdentity } from "./lints.ts";
import type { Scope } from "./scope.ts";
import { valueTypeOf } from "./value-type.ts";

/** The method that a reader most likely means by an operator between two sets. */
const BETWEEN_SETS: Partial<Record<BinaryOperator, string>> = {
  "+": "union",
  "|": "union",
  "||": "union",
  "&": "intersection",
  "&&": "intersection",
  "*": "intersection",
  "-": "minus",
};

export function typeOfUnary(
  operator: UnaryOperator | "++" | "--",
  operand: Expression,
  span: Span,
  scope: Scope,
): ValueType {
  const wanted = operator === "!" ? "boolean" : "int";
  const type = valueTypeOf(operand, scope);
  if (fits(type, wanted)) return wanted;
  throw new Problem(
    span,
    `${code(operator)} works on ${described(wanted)}, but this is ${described(type)}.`,
  );
}

export function typeOfBinary(operation: Operation, scope: Scope): ValueType {
  const { operator, span } = operation;
  const left = valueTypeOf(operation.left, scope);
  const right = valueTypeOf(operation.right, scope);
  if (operator === "==" || operator === "!=") {
    checkEquality(operation, left, right, scope);
    return "boolean";
  }
  if (operator === "+" && (left === "String" || right === "String")) {
    requirePrintable(left, operation.left.span);
    requirePrintable(right, operation.right.span);
    return "String";
  }
  const isLogical = operator === "&&" || operator === "||";
  const isComparison = /^[<>]=?$/.test(operator);
  if (isNumeric(left) && isNumeric(right) && !isLogical) return isComparison ? "boolean" : "int";
  if (left === "boolean" && right === "boolean" && /^[&|^]/.test(operator)) return "boolean";
  if (left === "SetOfInt") throw operatorOnSet(operation, right, scope);

  const advice =
    isComparison && left === "boolean"
      ? "Comparisons don't chain: write `a < b && b < c`."
      : `It needs two ${code(isLogical ? "boolean" : "int")} values.`;
  throw new Problem(
    span,
    `${code(operator)} doesn't work on ${described(left)} and ${described(right)}. ${advice}`,
  );
}

export function requirePrintable(type: ValueType, span: Span): void {
  if (type !== "Iterator<Integer>") return;
  throw unsupported(
    span,
    "an iterator as text, which Java shows as a code",
    "Use its `next()` or its set.",
  );
}

function checkEquality(
  operation: Operation,
  left: ValueType,
  right: ValueType,
  scope: Scope,
): void {
  const { operator, span } = operation;
  if (!fits(left, right) && !fits(right, left)) {
    if ([left, right].includes("Integer") && [left, right].includes("null")) {
      throw unsupported(
        span,
        "`null` as an `Integer`",
        "An iterator's `next()` never gives `null`.",
      );
    }
    const message = `${code(operator)} can't compare ${described(left)} with ${described(right)}. Both sides need the same type.`;
    throw new Problem(span, message);
  }
  if (left !== right) return;
  if (left === "SetOfInt") warnOfIdentity(operation, scope);
  // These run as plain values, so the scratchpad can't know what Java would answer.
  if (left === "String" || left === "Integer") {
    const advice = "It asks whether they are one object, not whether they are equal. Use `equals`.";
    throw unsupported(
      span,
      `${code(operator)} between two ${code(left)} values`,
      advice,
      equalsFix(operation, scope),
    );
  }
}

function operatorOnSet(operation: Operation, rightType: ValueType, scope: Scope): Problem {
  const { operator, span, compound } = operation;
  const [left, right] = [scope.text(operation.left), scope.text(operation.right)];
  const complaint = `Java has no ${code(`${operator}${compound ? "=" : ""}`)} for sets.`;
  const generator = rightType === "SetOfInt" ? BETWEEN_SETS[operator] : undefined;
  if (generator !== undefined) {
    const call = `${compound ? `${left} = ` : ""}${left}.${generator}(${right})`;
    return new Problem(span, `${complaint} Call the method: ${code(call)}.`, replacing(span, call));
  }
  if (isNumeric(rightType) && (operator === "+" || operator === "-")) {
    const call = `${left}.${operator === "+" ? "insert" : "remove"}(${right})`;
    const quickFix = compound && replacing(span, call);
    return new Problem(span, `${complaint} To change the set, call ${code(call)}.`, quickFix);
  }
  return new Problem(
    span,
    `${complaint} Use a method, such as \`size\`, \`contains\` or \`equals\`.`,
  );
}
