import type * as ast from "../../syntax/ast.ts";
import { namesIn } from "../../syntax/names-in.ts";
import { reach } from "../bodies/variables.ts";
import type { Scope } from "../scope.ts";
import type { ClassSymbol, LocalVariable } from "../symbols.ts";

/**
 * The local variables of which each object of a local class keeps a copy. They must be known before
 * its body is checked, so every variable whose name is written in the body counts.
 */
export function capturesOf(
  symbol: ClassSymbol,
  node: ast.ClassDeclaration,
  scope: Scope,
): LocalVariable[] {
  const scopes = scope.outward();
  const keptBy = (other: ClassSymbol | undefined) =>
    other?.isLocal && other !== symbol
      ? other.fields.flatMap(({ captures }) => captures ?? [])
      : [];
  const named = [...namesIn(node.members)].flatMap((name) => {
    const variable = scopes.find(({ variables }) => variables.has(name))?.variables.get(name);
    const type = scopes.find(({ types }) => types.has(name))?.types.get(name);
    return [variable ?? [], type && !("kind" in type) ? keptBy(type) : []].flat();
  });
  const inherited = symbol.name === "" ? [] : keptBy(symbol.superclass?.symbol);
  return [...new Set([...named, ...inherited])].filter(
    (variable) => variable.constant === undefined && reach(variable, scope, symbol.span),
  );
}
