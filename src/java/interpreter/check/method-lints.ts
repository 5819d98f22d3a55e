import { code } from "../markup.ts";
import { diagnostic, known } from "../problem.ts";
import type { Span } from "../steps.ts";
import type { ExpressionOf, Method, Program } from "../syntax/ast.ts";
import { partsOf, type Part } from "../syntax/walk.ts";
import { methodsWithEffects } from "./effects.ts";
import type { Facts } from "./facts.ts";

/** The warnings that need whole methods to have been checked. */
export function warnAboutMethods({ methods }: Program, facts: Facts): void {
  const busy = methodsWithEffects(methods, facts);
  for (const { method, warning } of facts.droppedResults) {
    if (!busy.has(method)) facts.warnings.push(warning);
  }
  for (const method of methods) {
    if (!facts.faults.has(method)) warnOfLostAssignments(method, facts);
  }
}

/** `a = a.minus(b);` on a parameter moves only the method's own arrow. */
function warnOfLostAssignments({ parameters, body }: Method, facts: Facts): void {
  const parts = partsOf(body);
  for (const part of parts) {
    if (part.kind !== "expression" || part.expression.kind !== "assignment") continue;
    const { target, span } = part.expression;
    const type = parameters.find(({ name }) => name === target.name)?.type;
    if (type !== "SetOfInt" && type !== "String") continue;
    if (mayBeRead(part.expression, parts, facts)) continue;
    const message = `This moves only the parameter ${code(target.name)}, which is never read again: the caller will not see it. Return the new value, and have the caller assign it.`;
    facts.warnings.push(diagnostic("warning", span, message));
  }
}

/** Whether the variable is read further down, or on a later round of a loop. */
function mayBeRead(assignment: ExpressionOf<"assignment">, parts: Part[], facts: Facts): boolean {
  const { target, span } = assignment;
  const reads = parts.filter((part) => part.kind === "name" && part.name === target.name);
  if (reads.some((read) => read.span.from >= span.to)) return true;

  const repeated = parts.flatMap(repeatedSpan).filter((loop) => encloses(loop, span));
  // A read that only feeds this assignment is lost with it, unless a method of the reader's sees it.
  const isSeen = partsOf(assignment).some(
    (part) => part.kind === "call" && "body" in known(facts.targets.get(part)).method,
  );
  return reads.some(
    (read) =>
      repeated.some((loop) => encloses(loop, read.span)) && (isSeen || !encloses(span, read.span)),
  );
}

/** A for-each reads its set once, so only its body repeats. */
function repeatedSpan(part: Part): Span[] {
  if (part.kind === "for-each") return [part.body.span];
  return part.kind === "loop" ? [part.span] : [];
}

function encloses(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
