import type { Problem } from "../problem.ts";
import type { ClassSymbol } from "../semantics/symbols.ts";
import { routinesOf } from "./bodies.ts";
import { checkCaptures } from "./captures.ts";
import { checkAssignments } from "./check-assignments.ts";
import { checkExceptions } from "./exceptions.ts";
import { checkFinalFields } from "./final-fields.ts";
import { checkReachability } from "./reachability.ts";

/**
 * Applies the rules about the paths through a class's own bodies. It gives the breaches of only the
 * first rule that has any, in javac's order, since one often causes another.
 */
export function checkFlow(cls: ClassSymbol): Problem[] {
  const routines = routinesOf(cls);
  const assignments = checkAssignments(cls);
  const byRule = [
    routines.flatMap(checkFinalFields),
    routines.flatMap(checkReachability),
    assignments.problems,
    checkExceptions(cls),
    routines.flatMap((routine) => checkCaptures(routine, assignments.reassigned)),
  ];
  return byRule.find((problems) => problems.length > 0) ?? [];
}
