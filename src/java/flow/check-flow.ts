import type { Problem } from "../problem.ts";
import type { ClassSymbol } from "../semantics/symbols.ts";
import { routinesOf } from "./bodies.ts";
import { checkAssignments } from "./check-assignments.ts";
import { checkExceptions } from "./exceptions.ts";
import { checkFinalFields } from "./final-fields.ts";
import { checkReachability } from "./reachability.ts";

/** The rules about the paths through a class's own bodies, in the order in which javac applies them. */
export function checkFlow(cls: ClassSymbol): Problem[] {
  const routines = routinesOf(cls);
  const finals = routines.flatMap(checkFinalFields);
  if (finals.length > 0) return finals;
  return [
    ...routines.flatMap(checkReachability),
    ...checkAssignments(cls),
    ...checkExceptions(cls),
  ];
}
