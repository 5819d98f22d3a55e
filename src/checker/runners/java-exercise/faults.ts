import { withCommas } from "../../../engine/integers.ts";
import { Fault } from "../../fault.ts";
import { JavaFault } from "../java/java-fault.ts";

/** From whatever stopped a driver: the learner's Java, or the driver's own complaint about it. */
export function faultOf(error: unknown, budget: number): Fault {
  if (!(error instanceof JavaFault))
    return new Fault("exception", undefined, (error as Error).message);
  const { kind, exception, place, message, thrown } = error;
  if (kind === "endless") {
    const stopped = `One call was still running after ${withCommas(budget)} instructions, so it was stopped.`;
    return new Fault("time", place?.line, stopped);
  }
  if (exception === "StackOverflowError") return new Fault("recursion", place?.line);
  if (exception === "OutOfMemoryError") return new Fault("memory", place?.line);
  return new Fault("exception", place?.line, `${thrown ?? `The checker's call ${message}`}.`);
}
