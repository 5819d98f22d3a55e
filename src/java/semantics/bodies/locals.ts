import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import { resolveValueType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { LocalVariable } from "../symbols.ts";
import type { StatementOf } from "../tree.ts";
import { uncapture } from "../types/capture.ts";
import { checkInitialValue } from "./arrays.ts";
import { constantOf } from "./constants.ts";
import { checkedAs } from "./convert.ts";
import { isVar } from "./lambdas.ts";
import { checkValue } from "./operands.ts";
import { isString } from "./operators.ts";
import { declare, hasModifier, newVariable, requireUnused } from "./variables.ts";

export function checkLocals(
  node: ast.Variables,
  scope: Scope,
  role: LocalVariable["role"] = "local",
): StatementOf<"declare">[] {
  const isFinal = role === "resource" || hasModifier(node.modifiers, "final");

  return node.declarators.map((declarator, index) => {
    const span = node.declarators.length > 1 ? declarator.span : node.span;
    const inferred = isVar(declarator.type) ? inferFrom(declarator, scope) : undefined;
    const type = inferred ? uncapture(inferred.type) : resolveValueType(declarator.type, scope);
    const variable = declare(newVariable(declarator.name, type, role, isFinal), scope);
    const value = inferred
      ? checkedAs(inferred, type)
      : declarator.value && checkInitialValue(declarator.value, type, scope);
    if (isFinal && (type.kind === "primitive" || isString(type)))
      variable.constant = constantOf(value);
    return {
      kind: "declare",
      variable,
      value,
      span,
      isBeforeComma: index < node.declarators.length - 1,
    };
  });
}

function inferFrom({ name, value }: ast.Declarator, scope: Scope) {
  requireUnused(name, scope);
  const checked = value && checkValue(value, scope);
  if (checked && checked.type.kind !== "null") return checked;
  throw new Problem(
    name.span,
    `\`var\` takes its type from the first value, and ${checked ? "`null` has no type" : `${code(name.text)} has none`}. Write the type in place of \`var\`.`,
  );
}
