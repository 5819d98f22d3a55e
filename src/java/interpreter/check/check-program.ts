import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { Method, Program } from "../syntax/ast.ts";
import type { Source } from "../syntax/source.ts";
import { typeOf } from "./check-expression.ts";
import { checkBody } from "./check-statement.ts";
import { Facts, Fault } from "./facts.ts";
import { checkFlow } from "./flow.ts";
import { warnAboutMethods } from "./method-lints.ts";
import { Scope } from "./scope.ts";

/** Applies javac's rules to each method, as far as its first fault. */
export function checkProgram(program: Program, source: Source): Facts {
  const facts = new Facts();
  const seen = new Map<string, Method>();
  for (const method of [program.main, ...program.methods]) {
    const passes = [
      () => {
        checkBody(new Scope(program, method, facts, source, typeOf));
        requireDistinct(method, seen);
      },
      () => checkFlow(method, facts),
    ];
    for (const pass of passes) {
      try {
        pass();
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        facts.faults.set(method, error);
      }
    }
  }
  warnAboutMethods(program, facts);
  return facts;
}

function requireDistinct(method: Method, seen: Map<string, Method>): void {
  const signature = `${method.name}(${method.parameters.map(({ type }) => type).join(", ")})`;
  const twin = seen.get(signature);
  seen.set(signature, method);
  if (!twin) return;
  const message = `There is already a method ${code(signature)}, on line ${twin.nameSpan.line}. Rename or remove one of them.`;
  throw new Fault(new Problem(method.nameSpan, message), 0);
}
