import { routinesOf, walkWritten, type Routine } from "../flow/bodies.ts";
import type { Diagnostic } from "../problem.ts";
import type { ClassSymbol } from "../semantics/symbols.ts";
import type { Node } from "../semantics/walk.ts";
import { warnOfChangesInLoops } from "./changes-in-loops.ts";
import { warnOfIdentity } from "./identity.ts";
import { warnOfLostAssignments } from "./lost-assignments.ts";
import { warnOfLostResults } from "./lost-results.ts";
import type { Subject } from "./subject.ts";
import { warnOfUncalled } from "./uncalled.ts";

const LINTS = [warnOfLostResults, warnOfLostAssignments, warnOfChangesInLoops, warnOfIdentity];

/** Warns of legal Java that seldom does what a student means. The program must have no error. */
export function lint(classes: ClassSymbol[]): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const subjects = classes.flatMap(routinesOf).map((routine) => subjectOf(routine, warnings));
  for (const subject of subjects) for (const check of LINTS) check(subject);
  warnOfUncalled(subjects);
  return warnings;
}

function subjectOf(routine: Routine, warnings: Diagnostic[]): Subject {
  const { path, text } = routine.method.owner.file;
  const nodes: Node[] = [];
  walkWritten(routine.body.block, (node) => nodes.push(node));
  return {
    ...routine,
    nodes,
    textOf: ({ span }) => text.slice(span.from, span.to),
    warn(span, message, quickFix) {
      warnings.push({ severity: "warning", path, span, message, ...(quickFix && { quickFix }) });
    },
  };
}
