import type { Random } from "../engine/random.ts";
import type { Session, Trial } from "./driver.ts";
import type { Fault } from "./fault.ts";
import type { Language } from "./language.ts";
import type { Snapshot } from "./report.ts";

/** The moment at which the learner's code and the engine part, for a hint to be chosen by. */
export interface Mismatch<Operation> {
  language: Language;
  size: number[];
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

/** Whether the learner's code agrees with the engine all through a trial. */
export type Passes<Operation> = (trial: Trial<Operation>) => Promise<boolean>;

export interface CostRule {
  /** One of the driver's workloads, which is named for the method that it calls. */
  workload: string;
  required: "O(1)" | "O(n)";
  /** What the size is a number of. */
  unit: string;
  hint: string;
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
  /** A hint for a cause that takes more trials, or the code's text, to show. It outranks `hint`. */
  diagnose?(
    mismatch: Mismatch<Operation>,
    passes: Passes<Operation>,
    source: string,
  ): Promise<string | undefined>;
  /** Checked in order, once every trial has passed. */
  costs?: CostRule[];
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
