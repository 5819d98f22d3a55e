import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { ClassSymbol, FieldSymbol, MethodSymbol } from "../semantics/symbols.ts";
import type { Place } from "../semantics/tree.ts";
import type { Node } from "../semantics/walk.ts";
import { writtenChildrenOf, type Routine } from "./bodies.ts";
import { finalProblem, variableAt } from "./variables.ts";

/** The final fields that an initializer or a constructor must assign. */
export function blankFinalsOf({ fields }: ClassSymbol, isStatic: boolean): FieldSymbol[] {
  return fields.filter(
    (field) =>
      field.isFinal &&
      field.isStatic === isStatic &&
      !field.hasInitializer &&
      !field.isHidden &&
      !field.isEnumConstant,
  );
}

/** Finds the assignments to final fields that are wrong whatever path leads to them. */
export function checkFinalFields({ method, body }: Routine): Problem[] {
  const problems: Problem[] = [];
  // A record's compact constructor has had its assignments added at its `}`, and may make no other.
  const isAdded = ({ span }: Node) => span.from === body.block.end.from;
  const isCompact = method.role === "constructor" && body.block.statements.some(isAdded);
  const visit = (node: Node, isInLambda: boolean) => {
    if (node.kind === "assign" || node.kind === "update") {
      const mayInitialize = !isInLambda && (!isCompact || isAdded(node));
      const problem = problemOfAssigning(node.target, mayInitialize ? method : undefined);
      if (problem) problems.push(problem);
    }
    for (const child of writtenChildrenOf(node)) visit(child, isInLambda || node.kind === "lambda");
  };
  visit(body.block, false);
  return problems;
}

function problemOfAssigning(target: Place, method: MethodSymbol | undefined): Problem | undefined {
  if (target.kind !== "field" || !target.field.isFinal || target.field.isHidden) return undefined;
  const { field, span } = target;
  if (method?.owner === field.owner && method.role !== "method") {
    const isDeclaration = span.from === field.span.from;
    const isBlank = blankFinalsOf(field.owner, method.isStatic).includes(field);
    if (isDeclaration || (isBlank && variableAt(target))) return undefined;
  }
  if (field.owner.form !== "record" || field.isStatic) return finalProblem(field, span);
  const message = `${code(field.name)} is a field of a record, so it can't be assigned. Make a new ${code(field.owner.name)} instead.`;
  return new Problem(span, message);
}
