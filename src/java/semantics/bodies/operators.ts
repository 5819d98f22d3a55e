import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { unboxed, type Lang } from "../types/boxing.ts";
import { isCastable } from "../types/casting.ts";
import { isClass, STRING } from "../types/hierarchy.ts";
import { BOOLEAN, CHAR, INT, isIntegral, isNumeric, promote } from "../types/primitives.ts";
import {
  castConstant,
  constantOf,
  foldArithmetic,
  foldComparison,
  textOfConstant,
} from "./constants.ts";
import { checkedAs, convert } from "./convert.ts";
import { aValueOf } from "./mismatch.ts";
import { checkAs, checkValue } from "./operands.ts";
import { bindingsOf } from "./variables.ts";

/** An operator with its two sides checked. */
interface Binary<Operator> {
  operator: Operator;
  at: Span;
  span: Span;
  left: Expression;
  right: Expression;
}

export function checkUnary(
  { operator, operand: node, span }: ast.ExpressionOf<"unary">,
  scope: Scope,
): Expression {
  const given = checkValue(node, scope);
  const content = unboxed(given.type);
  const fits =
    operator === "!"
      ? content === BOOLEAN
      : operator === "~"
        ? isIntegral(content)
        : isNumeric(content);
  if (!content || !fits) {
    const wanted =
      operator === "!" ? "a `boolean`" : operator === "~" ? "a whole number" : "a number";
    throw new Problem(
      span,
      `${code(operator)} works on ${wanted}, but this is ${aValueOf(given.type)}.`,
    );
  }
  const type = operator === "!" ? BOOLEAN : promote(content);
  const operand = convert(given, type, scope.lang);
  const value = constantOf(operand);
  // `+x` must not be mistaken for the variable itself.
  if (operator === "+")
    return value === undefined ? { kind: "cast", value: operand, type, span } : operand;
  if (value === undefined) return { kind: "unary", operator, operand, type, span };
  if (typeof value === "boolean") return { kind: "constant", value: !value, type, span };
  const folded =
    operator === "~" ? ~BigInt(value) : isIntegral(type) ? -BigInt(value) : -Number(value);
  return { kind: "constant", value: castConstant(folded, type), type, span };
}

export function checkBinary(node: ast.ExpressionOf<"binary">, scope: Scope): Expression {
  const { operator, at, span } = node;
  if (operator === "&&" || operator === "||") return checkLogical(operator, node, scope);
  const sides = {
    at,
    span,
    left: checkValue(node.left, scope),
    right: checkValue(node.right, scope),
  };
  return isComparison(operator)
    ? compare({ operator, ...sides }, scope.lang)
    : calculate({ operator, ...sides }, scope.lang);
}

function isComparison(operator: string): operator is ast.ComparisonOperator {
  return ["==", "!=", "<", "<=", ">", ">="].includes(operator);
}

function checkLogical(
  operator: "&&" | "||",
  node: ast.ExpressionOf<"binary">,
  scope: Scope,
): Expression {
  const need = `each side of ${code(operator)} must be a \`boolean\``;
  const left = checkAs(node.left, BOOLEAN, scope, need);
  const right = checkAs(
    node.right,
    BOOLEAN,
    scope.withVariables(bindingsOf(left, operator === "&&")),
    need,
  );
  const [a, b] = [constantOf(left), constantOf(right)];
  const typed = { type: BOOLEAN, span: node.span };
  if (a === undefined || b === undefined)
    return { kind: "logical", operator, left, right, ...typed };
  return { kind: "constant", value: a === (operator === "&&") ? b : a, ...typed };
}

export function calculate(binary: Binary<ast.ArithmeticOperator>, lang: Lang): Expression {
  const { operator, at, span } = binary;
  if (operator === "+" && [binary.left, binary.right].some(({ type }) => isString(type)))
    return concatenate(binary, lang);

  const [a, b] = [unboxed(binary.left.type), unboxed(binary.right.type)];
  const isShift = ["<<", ">>", ">>>"].includes(operator);
  const isBitwise = ["&", "|", "^"].includes(operator);
  const isLogical = isBitwise && a === BOOLEAN && b === BOOLEAN;
  if (!a || !b || !(isLogical || [a, b].every(isShift || isBitwise ? isIntegral : isNumeric)))
    throw badOperands(binary);

  const type = isLogical ? BOOLEAN : isShift ? promote(a) : promote(a, b);
  const [left, right] = [
    convert(binary.left, type, lang),
    convert(binary.right, isShift ? INT : type, lang),
  ];
  const value =
    left.kind === "constant" && right.kind === "constant"
      ? foldArithmetic(operator, left.value, right.value, type)
      : undefined;
  return value === undefined
    ? { kind: "arithmetic", operator, at, left, right, type, span }
    : { kind: "constant", value, type, span };
}

export function isString(type: Type): boolean {
  return type.kind === "variable" ? isString(type.upper) : isClass(type, STRING);
}

function concatenate({ left, right, span }: Binary<unknown>, lang: Lang): Expression {
  const type = lang("String");
  const [start, end] = [textOfConstant(left), textOfConstant(right)];
  if (start !== undefined && end !== undefined)
    return { kind: "constant", value: start + end, type, span };
  const partsOf = (side: Expression) =>
    side.kind === "concatenate" ? side.parts : isString(side.type) ? checkedAs(side, type) : side;
  return { kind: "concatenate", parts: [left, right].flatMap(partsOf), type, span };
}

function compare(binary: Binary<ast.ComparisonOperator>, lang: Lang): Expression {
  const { operator, span } = binary;
  const operandType = comparedAs(binary, lang);
  const [left, right] = [
    convert(binary.left, operandType, lang),
    convert(binary.right, operandType, lang),
  ];
  if (left.kind !== "constant" || right.kind !== "constant")
    return { kind: "compare", operator, left, right, type: BOOLEAN, span };
  return {
    kind: "constant",
    value: foldComparison(operator, left.value, right.value),
    type: BOOLEAN,
    span,
  };
}

function comparedAs(binary: Binary<ast.ComparisonOperator>, lang: Lang): Type {
  const [left, right] = [binary.left.type, binary.right.type];
  const [a, b] = [unboxed(left), unboxed(right)];
  const isEquality = binary.operator === "==" || binary.operator === "!=";
  const hasPrimitive = left.kind === "primitive" || right.kind === "primitive";
  if (a && b && isNumeric(a) && isNumeric(b) && (hasPrimitive || !isEquality)) return promote(a, b);
  if (isEquality && hasPrimitive && a === BOOLEAN && b === BOOLEAN) return BOOLEAN;
  if (isEquality && !hasPrimitive && isCastable(left, right, lang)) return lang("Object");
  throw badOperands(binary);
}

function badOperands({ operator, at, left, right }: Binary<string>): Problem {
  const types = [left.type, right.type];
  const complaint = `${code(operator)} does not work on ${aValueOf(left.type)} and ${aValueOf(right.type)}.`;
  if (types.includes(CHAR) && types.some(isString))
    return new Problem(
      at,
      `${complaint} A \`char\` is written in single quotes, and a string in double quotes.`,
    );
  if (left.kind === "compare" && isComparison(operator))
    return new Problem(at, `${complaint} Write two comparisons, with \`&&\` between them.`);
  if (types.some(({ kind }) => kind === "null"))
    return new Problem(at, `${complaint} Only a reference can be \`null\`.`);
  if (types.every(({ kind }) => kind === "primitive") || operator === "==" || operator === "!=")
    return new Problem(at, complaint);
  return new Problem(
    at,
    `${complaint} ${isComparison(operator) ? "To put objects in order, use `compareTo`." : "For objects, call a method."}`,
  );
}
