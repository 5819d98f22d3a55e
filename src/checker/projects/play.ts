import type { Trial } from "../driver.ts";
import { JavaFault } from "../runners/java/java-fault.ts";
import type { JavaRunner } from "../runners/java/java-runner.ts";
import { reductions } from "../shrink.ts";
import { perform, type Call } from "./calls.ts";
import { NO_EXCEPTION, type Expectation } from "./expectations.ts";
import type { Failure, Specification } from "./specification.ts";

export function begin(specification: Specification, trial: Trial<Call>, runner: JavaRunner): void {
  runner.reset();
  runner.keep(specification.variable, runner.evaluate(specification.create(trial)[1]));
}

/** Plays a trial on the student's class and on the model, as far as the first call on which they differ. */
export function play(
  specification: Specification,
  trial: Trial<Call>,
  runner: JavaRunner,
): Failure | undefined {
  const played: Trial<Call> = { size: trial.size, operations: [] };
  let expectation = NO_EXCEPTION;
  try {
    begin(specification, trial, runner);
    const model = specification.model(trial, runner);
    for (const call of trial.operations) {
      const next = model.expect(call);
      if (!next) continue;
      expectation = next;
      played.operations.push(call);
      const result = performUnlessAllowedToThrow(call, next.mayThrow, specification, runner);
      const got = result && next.fault(result);
      if (got !== undefined) return { trial: played, expectation, got };
      if (result) model.observe?.(call, result);
    }
    return undefined;
  } catch (fault) {
    if (!(fault instanceof JavaFault)) throw fault;
    return { trial: played, expectation, got: fault.message, fault };
  }
}

function performUnlessAllowedToThrow(
  call: Call,
  mayThrow: Expectation["mayThrow"],
  { variable }: Specification,
  runner: JavaRunner,
) {
  try {
    return perform(call, variable, runner);
  } catch (fault) {
    const isException = fault instanceof JavaFault && fault.kind === "exception";
    if (isException && (typeof mayThrow === "function" ? mayThrow(fault) : mayThrow))
      return undefined;
    throw fault;
  }
}

/** A call that never ends takes a whole budget, so shrinking waits for only this many. */
const MOST_RUNAWAYS = 30;

/** Cuts a failing trial down until no shorter, smaller or plainer form of it fails. */
export function shrinkFailure(
  specification: Specification,
  failure: Failure,
  runner: JavaRunner,
): Failure {
  let runaways = 0;
  function improve({ trial }: Failure): Failure | undefined {
    for (const candidate of reductions(specification, trial)) {
      const smaller = play(specification, candidate, runner);
      if (smaller && isRunaway(smaller)) runaways++;
      if (smaller) return smaller;
    }
    return undefined;
  }
  let best = failure;
  for (let next = improve(best); next; next = runaways < MOST_RUNAWAYS ? improve(best) : undefined)
    best = next;
  return best;
}

export function isRunaway({ fault }: Failure): boolean {
  return (
    fault?.kind === "endless" ||
    ["OutOfMemoryError", "StackOverflowError"].includes(fault?.exception ?? "")
  );
}
