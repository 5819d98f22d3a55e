import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { findMethods } from "../members.ts";
import { resolveType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { erase, isReifiable } from "../types/erase.ts";
import { INT } from "../types/primitives.ts";
import { quoteType, writeType } from "../types/write-type.ts";
import { checkedAs } from "./convert.ts";
import { aValueOf } from "./mismatch.ts";
import { arrayTypeOf } from "./names.ts";
import { checkAs, checkValue } from "./operands.ts";

export function checkElement(node: ast.ExpressionOf<"index">, scope: Scope): Expression {
  const array = checkValue(node.array, scope);
  const type = arrayTypeOf(array.type);
  if (!type) {
    const owner = array.type.kind === "class" ? array.type.symbol : undefined;
    const method = ["get", "charAt"].find((name) => owner && findMethods(owner, name).length > 0);
    throw new Problem(
      node.span,
      `\`[ ]\` works only on an array, and this is ${aValueOf(array.type)}.${method ? ` Call ${code(method)} instead.` : ""}`,
    );
  }
  const index = checkAs(node.index, INT, scope, "an index must be an `int`");
  return {
    kind: "element",
    array: checkedAs(array, type),
    index,
    type: type.element,
    span: node.span,
  };
}

export function checkNewArray(
  { type: written, lengths, initializer, span }: ast.ExpressionOf<"new-array">,
  scope: Scope,
): Expression {
  const type = resolveType(written, scope);
  requireReifiable(type, span);
  if (initializer) return { ...checkInitialValue(initializer, type, scope), span };
  const checked = lengths.map((length) => checkAs(length, INT, scope, "a length must be an `int`"));
  return { kind: "new-array", of: erase(type), lengths: checked, type, span };
}

/** The value after `=`, which for an array may be a list in braces. */
export function checkInitialValue(node: ast.Expression, type: Type, scope: Scope): Expression {
  if (node.kind !== "array-initializer") return checkAs(node, type, scope);
  const { span } = node;
  if (type.kind !== "array")
    throw new Problem(
      span,
      `A list in braces makes an array, but ${aValueOf(type)} is needed here.`,
    );
  requireReifiable(type, span);
  const elements = node.elements.map((element) => checkInitialValue(element, type.element, scope));
  return { kind: "array-of", of: erase(type), elements, type, span };
}

function requireReifiable(type: Type, span: Span): void {
  if (isReifiable(type)) return;
  let element = type;
  while (element.kind === "array") element = element.element;
  const isInner = element.kind === "class" && element.typeArguments.length === 0;
  const raw =
    element.kind === "class" && element.outer && isInner
      ? `${element.outer.symbol.name}.${element.symbol.name}`
      : writeType(erase(element));
  const reason = isInner ? "an inner class of a generic class" : "a generic type";
  throw new Problem(
    span,
    `Java cannot make an array of ${quoteType(element)}, which is ${reason}. Make an array of ${code(raw)}, and cast it to ${quoteType(type)}.`,
  );
}
