import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type { TypeParameter } from "../../syntax/ast.ts";
import { resolveTypeArgument } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Type, TypeVariable } from "../symbols.ts";
import { attempt } from "./attempt.ts";

/** Puts them in a scope. A bound may name any of them, so it is resolved when first asked for. */
export function declareTypeParameters(nodes: TypeParameter[], scope: Scope): TypeVariable[] {
  return nodes.map((node) => {
    let upper: Type | undefined;
    const variable: TypeVariable = {
      kind: "variable",
      name: node.name.text,
      get upper() {
        if (upper) return upper;
        upper = scope.lang("Object");
        return (upper = attempt(scope, () => boundOf(variable, node, scope)) ?? upper);
      },
    };
    scope.types.set(variable.name, variable);
    return variable;
  });
}

function boundOf(
  variable: TypeVariable,
  { name, bounds }: TypeParameter,
  scope: Scope,
): Type | undefined {
  const parts = bounds.map((bound) => resolveTypeArgument(bound, scope));
  for (let upper = parts[0]; upper?.kind === "variable"; upper = upper.upper)
    if (upper === variable)
      throw new Problem(name.span, `${code(name.text)} cannot extend itself.`);
  return parts.length > 1 && parts[0]?.kind === "class"
    ? { kind: "intersection", parts }
    : parts[0];
}
