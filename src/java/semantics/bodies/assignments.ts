import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Scope } from "../scope.ts";
import type { Expression, Place } from "../tree.ts";
import { unboxed } from "../types/boxing.ts";
import { isCastable } from "../types/casting.ts";
import { INT, isNumeric } from "../types/primitives.ts";
import { checkInitialValue } from "./arrays.ts";
import { convert } from "./convert.ts";
import { aValueOf, mismatch } from "./mismatch.ts";
import { afterEvaluating, checkName } from "./names.ts";
import { checkValue, plain } from "./operands.ts";
import { calculate } from "./operators.ts";

export function checkAssignment(node: ast.ExpressionOf<"assign">, scope: Scope): Expression {
  const { operator, at, span } = node;
  return assigningTo(node.target, scope, (target) => {
    const { type } = target;
    if (!operator)
      return {
        kind: "assign",
        target,
        value: checkInitialValue(node.value, type, scope),
        type,
        span,
      };
    const result = calculate(
      { operator, at, span, left: current(target), right: checkValue(node.value, scope) },
      scope.lang,
    );
    // `+=` and its kin hide a cast, so `b += 1` compiles for a `byte`.
    if (!isCastable(result.type, type, scope.lang))
      throw mismatch(plain(result, scope.lang), type, scope);
    return {
      kind: "update",
      target,
      value: convert(result, type, scope.lang),
      givesOld: false,
      type,
      span,
    };
  });
}

export function checkIncrement(
  { operator, operand, isPrefix, span }: ast.ExpressionOf<"increment">,
  scope: Scope,
): Expression {
  return assigningTo(operand, scope, (target) => {
    const { type } = target;
    if (!isNumeric(unboxed(type)))
      throw new Problem(
        span,
        `${code(operator)} works on a number, but this is ${aValueOf(type)}.`,
      );
    const right: Expression = { kind: "constant", value: 1, type: INT, span };
    const result = calculate(
      { operator: operator === "++" ? "+" : "-", at: span, span, left: current(target), right },
      scope.lang,
    );
    return {
      kind: "update",
      target,
      value: convert(result, type, scope.lang),
      givesOld: !isPrefix,
      type,
      span,
    };
  });
}

function current({ type, span }: Place): Expression {
  return { kind: "current", type, span };
}

function assigningTo(
  node: ast.Expression,
  scope: Scope,
  assign: (target: Place) => Expression,
): Expression {
  if (node.kind === "parenthesized") return assigningTo(node.inner, scope, assign);
  const checked =
    node.kind === "name" || node.kind === "select"
      ? checkName(node, scope)
      : scope.expression(node);
  const [first, target] =
    checked.kind === "sequence" ? [checked.first, checked.then] : [undefined, checked];
  if (target.kind === "length")
    throw new Problem(node.span, "The length of an array cannot change. Make a new array instead.");
  if (target.kind !== "local" && target.kind !== "field" && target.kind !== "element")
    throw new Problem(
      node.span,
      "Only a variable, a field or an element of an array can be assigned to.",
    );
  return afterEvaluating(first, assign(target));
}
