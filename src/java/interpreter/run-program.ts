import { withCommas } from "../../engine/integers.ts";
import { checkProgram } from "./check/check-program.ts";
import { PROGRAM_LIMITS } from "./limits.ts";
import { diagnostic, Problem } from "./problem.ts";
import { invoke, runMain } from "./run/execute.ts";
import { Machine } from "./run/machine.ts";
import { Recorder } from "./run/recorder.ts";
import type { Diagnostic, ProgramRun } from "./steps.ts";
import { readProgram } from "./syntax/read-program.ts";
import { Source } from "./syntax/source.ts";

const START = { line: 1, from: 0, to: 0 };

/**
 * Runs a snippet of Java on the real SetOfInt, and never throws. Unlike javac, it runs a faulty
 * program as far as the fault, so that the reader keeps a picture while typing.
 */
export function runProgram(text: string): ProgramRun {
  const recorder = new Recorder();
  const diagnostics: Diagnostic[] = [];
  try {
    requireShort(text);
    const source = new Source(text);
    const program = readProgram(source);
    const facts = checkProgram(program, source);
    diagnostics.push(...facts.warnings);
    runMain(program.main, new Machine(facts, recorder, invoke));
    // A fault that the run never met is a fault all the same.
    const unmet = [...facts.faults.values()][0]?.problem ?? program.problems[0];
    if (unmet) throw unmet;
  } catch (error) {
    const { span, message, quickFix } = error instanceof Problem ? error : ownFailure(recorder);
    recorder.fail(message, span);
    diagnostics.push(diagnostic("error", span, message, quickFix));
  }
  diagnostics.sort((a, b) => a.span.from - b.span.from);
  return { steps: recorder.steps, diagnostics };
}

function requireShort(text: string): void {
  if (text.length <= PROGRAM_LIMITS.sourceLength) return;
  const limit = withCommas(PROGRAM_LIMITS.sourceLength);
  throw new Problem(START, `A program here has at most ${limit} characters. Try a part of it.`);
}

/** The last resort, for a browser whose stack is smaller than the limits assume. */
function ownFailure(recorder: Recorder): Problem {
  return new Problem(
    recorder.steps.at(-1)?.span ?? START,
    "The scratchpad itself failed here, so your program may be right. Try a simpler version.",
  );
}
