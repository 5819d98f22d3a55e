import { Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { resolveClassType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { LocalVariable, Type } from "../symbols.ts";
import type { Block, Catch, Expression, Resource, Statement } from "../tree.ts";
import { leastUpperBound } from "../types/bounds.ts";
import { isSubtype } from "../types/subtyping.ts";
import { quoteType } from "../types/write-type.ts";
import { callWithoutArguments } from "./calls.ts";
import { checkedAs } from "./convert.ts";
import { checkLocals } from "./locals.ts";
import { checkValue } from "./operands.ts";
import { declare, hasModifier, hiddenVariable, local, newVariable } from "./variables.ts";

export function checkBlock({ statements, span, end }: ast.Block, scope: Scope): Block {
  return { kind: "block", statements: scope.inner().statements(statements), span, end };
}

export function requireThrowable(type: Type, span: Span, scope: Scope): void {
  if (!isSubtype(type, scope.lang("Throwable")))
    throw new Problem(
      span,
      `${quoteType(type)} is not an exception. Only a class that extends \`Exception\` or \`Throwable\` can be thrown or caught.`,
    );
}

export function checkThrow(node: ast.Expression, span: Span, scope: Scope): Statement {
  const value = checkValue(node, scope);
  requireThrowable(value.type, span, scope);
  return { kind: "throw", value: checkedAs(value, value.type), span };
}

export function checkTry(node: ast.StatementOf<"try">, outer: Scope): Statement {
  const scope = outer.inner();
  const resources = node.resources.flatMap((resource) => checkResource(resource, scope));
  const body = checkBlock(node.body, scope);
  const catches = node.catches.map((clause) => checkCatch(clause, outer.inner()));
  return {
    kind: "try",
    resources,
    body,
    catches,
    finally: node.finally && checkBlock(node.finally, outer),
    span: node.span,
  };
}

function checkResource(node: ast.Variables | ast.Expression, scope: Scope): Resource[] {
  function closing(variable: LocalVariable, value: Expression): Resource {
    if (!isSubtype(variable.type, scope.lang("AutoCloseable")))
      throw new Problem(
        node.span,
        `${quoteType(variable.type)} does not implement \`AutoCloseable\`, so \`try\` cannot close it.`,
      );
    return {
      variable,
      value,
      close: callWithoutArguments(local(variable, variable.span), "close", scope),
    };
  }
  if (node.kind === "variables")
    return checkLocals(node, scope, "resource").map(({ variable, value }) =>
      closing(variable, value as Expression),
    );
  const value = checkValue(node, scope);
  return [closing(hiddenVariable(value.type, value.span), value)];
}

function checkCatch(
  { types: written, name, modifiers, body, span }: ast.Catch,
  scope: Scope,
): Catch {
  const types = written.map((node) => resolveClassType(node, scope));
  types.forEach((type, index) => {
    const at = written[index]?.span ?? span;
    requireThrowable(type, at, scope);
    const wider = types.find((other) => other !== type && isSubtype(type, other));
    if (wider)
      throw new Problem(
        at,
        `${quoteType(wider)} already covers ${quoteType(type)}. Remove one of the two.`,
      );
  });
  const isFinal = types.length > 1 || hasModifier(modifiers, "final");
  const variable = declare(
    newVariable(name, leastUpperBound(types, scope.lang), "caught", isFinal),
    scope,
  );
  return {
    span,
    classes: types.map(({ symbol }) => symbol),
    variable,
    body: checkBlock(body, scope),
  };
}
