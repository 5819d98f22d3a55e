import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { ClassSymbol, FieldSymbol } from "../semantics/symbols.ts";
import type { Span } from "../source.ts";
import { routinesOf, type Routine } from "./bodies.ts";

import { DefiniteAssignment } from "./definite-assignment.ts";
import { blankFinalsOf } from "./final-fields.ts";
import type { Variable } from "./variables.ts";

/** Follows the variables through each of a class's bodies, in the order in which they run. */
export function checkAssignments(cls: ClassSymbol): {
  problems: Problem[];
  reassigned: Set<Variable>;
} {
  const routines = routinesOf(cls);
  const problems: Problem[] = [];
  const reassigned = new Set<Variable>();
  const follow = (routine: Routine | undefined, analysis: DefiniteAssignment) => {
    analysis.visit(routine?.body.block);
    for (const problem of analysis.problems.splice(0)) problems.push(problem);
    for (const variable of analysis.reassigned) reassigned.add(variable);
  };
  const requireValues = (analysis: DefiniteAssignment, fields: FieldSymbol[], at?: Span) => {
    const blank = fields.find((field) => !analysis.hasValue(field));
    if (blank) problems.push(neverAssigned(blank, at));
  };
  const initialized = (isStatic: boolean) => {
    const fields = blankFinalsOf(cls, isStatic);
    const analysis = new DefiniteAssignment();
    for (const field of fields) analysis.declare(field);
    const initializer = isStatic ? cls.staticInitializer : cls.instanceInitializer;
    follow(
      routines.find(({ method }) => method === initializer),
      analysis,
    );
    return { analysis, fields };
  };

  const statics = initialized(true);
  // javac notices a static field only at the end of a constructor, if one was written.
  const constructor = routines.find(({ method }) => method.role === "constructor");
  requireValues(statics.analysis, statics.fields, constructor?.body.block.end);
  const { analysis, fields } = initialized(false);
  if (cls.form !== "record" && cls.constructors.some(({ isGenerated }) => isGenerated)) {
    requireValues(analysis, fields);
  }
  const beforeConstructor = analysis.state;
  for (const routine of routines) {
    if (routine.method.role === "method") follow(routine, new DefiniteAssignment());
    if (routine.method.role !== "constructor") continue;
    const { statements, end } = routine.body.block;
    analysis.state = beforeConstructor;
    if (statements[0]?.kind === "constructor-call" && statements[0].target === "this") {
      for (const field of fields) analysis.initialize(field);
    }
    follow(routine, analysis);
    for (const { state, span } of [
      { state: analysis.state, span: end },
      ...analysis.jumps.splice(0),
    ]) {
      analysis.state = state;
      requireValues(analysis, fields, span);
    }
  }
  return { problems, reassigned };
}

function neverAssigned({ name, span, isStatic }: FieldSymbol, exit: Span | undefined): Problem {
  const complaint = `${code(name)} is \`final\`, so it must be given a value`;
  if (exit && !isStatic) {
    return new Problem(
      exit,
      `${complaint}, but this constructor can end here without giving it one.`,
    );
  }
  const place = isStatic ? "a `static` block" : "a constructor";
  return new Problem(exit ?? span, `${complaint}. Assign it where it is declared, or in ${place}.`);
}
