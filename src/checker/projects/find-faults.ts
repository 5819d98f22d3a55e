import { Random } from "../../engine/random.ts";
import type { JavaRunner } from "../runners/java/java-runner.ts";
import type { Call } from "./calls.ts";
import type { Evidence } from "./evidence.ts";
import { isRunaway, play, shrinkFailure } from "./play.ts";
import type { Cause, Failure, Inquiry, Specification } from "./specification.ts";

export interface Fault extends Failure {
  cause: Cause | undefined;
}

/** The same trials every time, so that a report changes only when the code does. */
const SEED = "projects";
const MOST_FAULTS = 6;
/** Past this many, further failures are nearly always the known faults again. */
const MOST_SHRINKS = 24;
const MOST_RUNAWAYS = 4;

/** One short failing case for each distinct fault, and the number of trials that were played. */
export function findFaults(
  specification: Specification,
  runner: JavaRunner,
  evidence: Evidence,
  isSkipped: (call: Call) => boolean,
) {
  const faults: Fault[] = [];
  /** Calls that only look, and are known to be wrong. Leaving them out lets a trial reach other faults. */
  const blamed = new Set<string>();
  let [trials, shrinks, runaways] = [0, 0, 0];

  for (const { size, operations } of specification.trials(new Random(SEED))) {
    if (faults.length === MOST_FAULTS || shrinks === MOST_SHRINKS || runaways === MOST_RUNAWAYS)
      break;
    trials++;
    const kept = operations
      .map((call) => specification.adapt?.(call, evidence) ?? call)
      .filter((call) => !isSkipped(call) && !blamed.has(kindOf(call)));
    const failure = play(specification, { size, operations: kept }, runner);
    if (!failure) continue;
    if (isRunaway(failure)) runaways++;
    if (faults.some((known) => isAtSamePlace(known, failure))) continue;

    shrinks++;
    const shortest = shrinkFailure(specification, failure, runner);
    const fault = {
      ...shortest,
      cause: specification.diagnose(inquiryInto(shortest, specification, runner, evidence)),
    };
    const last = shortest.trial.operations.at(-1);
    if (last && !last.keep && !specification.isMutator(last)) blamed.add(kindOf(last));
    const twin = faults.findIndex((known) => isSameFault(known, fault, specification));
    if (twin < 0) faults.push(fault);
    else if (isBetter(fault, faults[twin] as Fault)) faults[twin] = fault;
    if (!last) break;
  }
  return {
    faults: withoutEchoes(faults).sort(
      (a, b) => a.trial.operations.length - b.trial.operations.length,
    ),
    trials,
  };
}

/** When this many different calls go wrong after the same ones, those earlier calls are at fault. */
const ECHOES = 3;

function withoutEchoes(faults: Fault[]): Fault[] {
  const startOf = ({ trial }: Fault) =>
    trial.operations
      .slice(0, -1)
      .map(({ method }) => method)
      .join();
  return faults.filter((fault) => {
    const alike = faults.filter((other) => startOf(other) === startOf(fault));
    return (
      fault.cause !== undefined ||
      startOf(fault) === "" ||
      alike.length < ECHOES ||
      alike[0] === fault
    );
  });
}

function inquiryInto(
  failure: Failure,
  specification: Specification,
  runner: JavaRunner,
  evidence: Evidence,
): Inquiry {
  const { operations, size: own } = failure.trial;
  const passes = (calls: Call[], size = own) =>
    !play(specification, { size, operations: calls }, runner);
  function structureAfter(calls: number) {
    passes(operations.slice(0, calls));
    return runner.evaluate({ variable: specification.variable });
  }
  return {
    ...failure,
    last: operations.at(-1),
    earlier: operations.slice(0, -1),
    evidence,
    passes,
    structureAfter,
  };
}

/** `equals(null)` and `equals(other)` can be wrong for different reasons. */
function kindOf({ method, form, args: [first] }: Call): string {
  const argument =
    typeof first === "object" && first !== null
      ? Object.keys(first)[0]
      : first === null
        ? "null"
        : typeof first;
  return [method, form, argument].join();
}

function isAtSamePlace({ fault: a }: Failure, { fault: b }: Failure): boolean {
  return (
    a?.place !== undefined &&
    a.kind === "exception" &&
    a.exception === b?.exception &&
    a.place.line === b?.place?.line &&
    a.place.path === b.place.path
  );
}

function isBetter(fault: Fault, known: Fault): boolean {
  const gain = known.trial.operations.length - fault.trial.operations.length;
  return Boolean(fault.cause) === Boolean(known.cause)
    ? gain > 0
    : Boolean(fault.cause) && gain >= 0;
}

/** A damaged structure shows through many calls, so cases that begin alike count as one. */
function isSameFault(a: Fault, b: Fault, specification: Specification): boolean {
  if (a.cause && b.cause)
    return (a.cause.family ?? a.cause.hint) === (b.cause.family ?? b.cause.hint);
  const lastOf = ({ trial }: Fault) =>
    trial.operations.at(-1)?.method.replace(/^(hasNext|next)$/, "iterator");
  if (isAtSamePlace(a, b) || (lastOf(a) === lastOf(b) && a.fault?.exception === b.fault?.exception))
    return true;
  const changesIn = ({ trial }: Fault) =>
    trial.operations
      .slice(0, -1)
      .filter((call) => specification.isMutator(call))
      .map(({ method }) => method);
  const [first, second] = [changesIn(a), changesIn(b)];
  return (
    first.length > 1 &&
    first.every((method) => second.includes(method)) &&
    second.every((method) => first.includes(method))
  );
}
