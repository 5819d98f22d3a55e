// What a class extends and implements.
import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import { resolveClassType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { ClassSymbol, ClassType } from "../symbols.ts";
import { OBJECT, parentsOf } from "../types/hierarchy.ts";
import { quoteType } from "../types/write-type.ts";
import { attempt } from "./attempt.ts";

export type Parents = Pick<ClassSymbol, "superclass" | "interfaces">;

export function resolveParents(
  { superclass, interfaces }: ast.ClassDeclaration,
  scope: Scope,
): Parents {
  const resolve = (node: ast.TypeNode, wantsInterface: boolean) =>
    attempt(scope, () => resolveParent(node, wantsInterface, scope));
  return {
    superclass: (superclass && resolve(superclass, false)) ?? usualSuperclass(scope),
    interfaces: interfaces.flatMap((node) => resolve(node, true) ?? []),
  };
}

export function parentsOfAnonymous(parent: ClassType, { lang }: Scope): Parents {
  return parent.symbol.form === "interface"
    ? { superclass: lang("Object"), interfaces: [parent] }
    : { superclass: parent, interfaces: [] };
}

function usualSuperclass({ owner, lang }: Scope): ClassType | undefined {
  if (owner.form === "enum") return { ...lang("Enum"), typeArguments: [owner.type] };
  if (owner.form === "record") return lang("Record");
  return owner.binaryName === OBJECT ? undefined : lang("Object");
}

function resolveParent(node: ast.TypeNode, wantsInterface: boolean, scope: Scope): ClassType {
  const type = resolveClassType(node, scope);
  const { owner } = scope;
  const refuse = (reason: string) => new Problem(node.span, `${quoteType(type)} ${reason}`);
  const isInterface = type.symbol.form === "interface";
  if (isInterface && !wantsInterface)
    throw refuse("is an interface. Write `implements` in place of `extends`.");
  if (wantsInterface && !isInterface)
    throw refuse(
      owner.form === "interface"
        ? "is a class, and an interface can extend only interfaces."
        : "is a class. Write `extends` in place of `implements`.",
    );
  if (type.symbol.isFinal || type.symbol.form === "enum")
    throw refuse("is final, so no class can extend it.");
  if (type.typeArguments.some(({ kind }) => kind === "wildcard"))
    throw refuse("has a `?`, and an exact type is needed here.");
  if (leadsTo(type.symbol, owner))
    throw new Problem(node.span, `This would make ${code(owner.name)} inherit from itself.`);
  return type;
}

function leadsTo(symbol: ClassSymbol, goal: ClassSymbol): boolean {
  return (
    symbol === goal ||
    (!symbol.isLibrary && parentsOf(symbol).some((parent) => leadsTo(parent.symbol, goal)))
  );
}
