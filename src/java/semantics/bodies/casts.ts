import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import { resolveValueType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { isCastable } from "../types/casting.ts";
import { erase, isReifiable } from "../types/erase.ts";
import { Inference } from "../types/inference.ts";
import { BOOLEAN, VOID } from "../types/primitives.ts";
import { variablesIn } from "../types/substitute.ts";
import { isSubtype } from "../types/subtyping.ts";
import { quoteType } from "../types/write-type.ts";
import { convert } from "./convert.ts";
import { aValueOf, noValue } from "./mismatch.ts";
import { checkValue, requireFit } from "./operands.ts";
import { newVariable, requireUnused } from "./variables.ts";

export function checkCast(node: ast.ExpressionOf<"cast">, scope: Scope): Expression {
  const { span } = node;
  const parts = node.types.map((each) => resolveValueType(each, scope));
  const type: Type = parts.length > 1 ? { kind: "intersection", parts } : (parts[0] as Type);
  const operand = scope.operand(node.value);
  if (operand.isFunction) {
    const inference = new Inference(scope.lang);
    const finish = requireFit(operand, type, inference, scope);
    inference.runTasks();
    return { kind: "cast", value: finish(inference), type, span };
  }

  const given = operand.alone();
  if (given.type === VOID) throw noValue(given);
  if (!isCastable(given.type, type, scope.lang))
    throw new Problem(
      given.span,
      `This is ${aValueOf(given.type)}, which can never be ${aValueOf(type)}, so the cast cannot work.`,
    );
  const value = convert(given, type, scope.lang);
  if (value.kind === "constant" && isSubtype(type, value.type)) return { ...value, span };
  const isNew = value !== given && (value.kind === "cast" || value.type === type);
  return isNew ? { ...value, type, span } : { kind: "cast", value, type, span };
}

export function checkInstanceOf(node: ast.ExpressionOf<"instanceof">, scope: Scope): Expression {
  const { span } = node;
  const value = checkValue(node.value, scope);
  const type = resolveValueType(node.type, scope);
  if (value.type.kind === "primitive" || type.kind === "primitive")
    throw new Problem(
      span,
      "`instanceof` works only with objects and classes, and not with primitive values such as `int`.",
    );
  if (!isCastable(value.type, type, scope.lang))
    throw new Problem(
      span,
      `This is ${aValueOf(value.type)}, which can never be ${aValueOf(type)}, so there is nothing to test.`,
    );
  const tellsArguments =
    isSubtype(value.type, type) ||
    (type.kind === "class" && (!isReifiable(value.type) || variablesIn(value.type).length > 0));
  if (!isReifiable(type) && !tellsArguments)
    throw new Problem(
      span,
      `A running program does not know type arguments, so it cannot test for ${quoteType(type)}.${type.kind === "class" ? ` Test for ${quoteType(erase(type))} alone.` : ""}`,
    );
  if (node.binding) requireUnused(node.binding, scope);
  const binding = node.binding && newVariable(node.binding, type, "pattern");
  return { kind: "instanceof", value, of: erase(type), binding, type: BOOLEAN, span };
}
