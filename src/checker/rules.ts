import type { Random } from "../engine/random.ts";
import type { Session, Trial } from "./driver.ts";
import type { Fault } from "./fault.ts";
import type { Snapshot } from "./report.ts";

/** The moment at which the learner's code and the engine part, for a hint to be chosen by. */
export interface Mismatch<Operation> {
  /** The operations so far. The last of them is the one that went wrong. */
  operations: Operation[];
  /** The first reading that differs. */
  reading?: string;
  /** Missing after a fault. */
  yours?: Snapshot;
  fault?: Fault;
  expected: Snapshot;
  /** The step before, on which both agreed. */
  before?: Snapshot;
}

/** How an exercise is compared with the engine. */
export interface Rules<Operation> {
  /** The exercise's driver, at work on the engine. */
  model(size: number[]): Session<Operation>;
  /** Shown before the first check, and after one that passes. */
  example: Trial<Operation>;
  /** Short ones first. */
  trials(random: Random): Iterable<Trial<Operation>>;
  /** Whether a trial that has been cut down still makes sense. */
  allows?(trial: Trial<Operation>): boolean;
  /** Operations that are like this one, but easier to read. */
  simpler?(operation: Operation): Operation[];
  describeStart(size: number[]): string;
  describe(operation: Operation, index: number): string;
  hint(mismatch: Mismatch<Operation>): string | undefined;
}

/** Every sequence of 1 to `longest` operations, the shorter ones first. */
export function* everySequence<Operation>(
  alphabet: Operation[],
  longest: number,
  size: number[] = [],
): Generator<Trial<Operation>> {
  let sequences: Operation[][] = [[]];
  for (let length = 1; length <= longest; length++) {
    sequences = sequences.flatMap((start) => alphabet.map((operation) => [...start, operation]));
    for (const operations of sequences) yield { size, operations };
  }
}
