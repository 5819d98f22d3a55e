import { walkWritten } from "../flow/bodies.ts";
import { code } from "../markup.ts";
import type { LocalVariable } from "../semantics/symbols.ts";
import type { ExpressionOf } from "../semantics/tree.ts";
import type { Node } from "../semantics/walk.ts";
import type { Span } from "../source.ts";
import { encloses, type Subject } from "./subject.ts";

/** `a = a.minus(b);` on a parameter moves only the method's own arrow. */
export function warnOfLostAssignments({ method, body, nodes, warn }: Subject): void {
  // A record's constructor may end by copying its parameters, with no text to show for it.
  if (method.owner.form === "record" && method.role === "constructor") return;
  const loops = nodes.flatMap(repeatedSpan);
  for (const parameter of body.parameters) {
    const uses = nodes.filter((node) => isUseOf(parameter, node));
    for (const node of nodes) {
      const assignment = node.kind === "expression" ? node.expression : undefined;
      if (assignment?.kind !== "assign" || !isUseOf(parameter, assignment.target)) continue;
      if (mayBeRead(assignment, uses, loops)) continue;
      const verb = parameter.type.kind === "primitive" ? "changes" : "moves";
      const message = `This ${verb} only the parameter ${code(parameter.name)}, which is never read again: the caller will not see it. Return the new value, and have the caller assign it.`;
      warn(assignment.span, message);
    }
  }
}

function isUseOf(variable: LocalVariable, node: Node): boolean {
  return node.kind === "local" && node.variable === variable;
}

/** Whether the variable is used further down, or on a later round of a loop. */
function mayBeRead(assignment: ExpressionOf<"assign">, uses: Node[], loops: Span[]): boolean {
  const { span, value } = assignment;
  if (uses.some((use) => use.span.from >= span.to)) return true;
  // A use that only feeds this assignment is lost with it, unless code of the reader's sees it.
  let isSeen = false;
  walkWritten(value, (node) => {
    isSeen ||= (node.kind === "call" || node.kind === "new") && !node.method.owner.isLibrary;
  });
  const around = loops.filter((loop) => encloses(loop, span));
  return uses.some(
    (use) =>
      around.some((loop) => encloses(loop, use.span)) && (isSeen || !encloses(span, use.span)),
  );
}

/** A for-each reads what it walks only once. */
function repeatedSpan(node: Node): Span[] {
  if (node.kind !== "loop") return [];
  return [node.form === "for-each" ? node.body.span : node.span];
}
