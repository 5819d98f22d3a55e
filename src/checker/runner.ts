// What the checker needs from a language: a way to run the learner's code under its limits.
import type { Trial } from "./driver.ts";
import type { Language } from "./language.ts";
import type { Snapshot } from "./report.ts";
import type { Mismatch } from "./rules.ts";

/** How much of what the learner's code prints is kept, for each step. */
export const PRINT_LIMITS = { lines: 12, characters: 200 };

/** The learner's code for one exercise. Any call throws a Fault if that code gives no answer. */
export interface Runner {
  readonly language: Language;
  /** Loads the code, and runs nothing else. */
  load(): Promise<void>;
  /** Trials that the code will fail, where the exercise's driver knows how to search for them. */
  suspects(): Promise<Trial<unknown>[]>;
  /** Starts the clock for one trial. A brief one gets far less work, counted and not timed. */
  begin(allowance?: "brief"): Promise<Attempt>;
  /** The work of one of the driver's workloads. It is counted, so every device gives one answer. */
  measure(workload: string, size: number): Promise<number>;
  /** The address, from the site's root, at which a failure can be stepped through. */
  replayLink?(mismatch: Mismatch<unknown>): Promise<string | undefined>;
}

/** One trial on the learner's code. */
export interface Attempt {
  start(size: number[]): Snapshot;
  perform(operation: unknown): Snapshot;
  /** What was printed before an exception cut the last call short. */
  printed(): string[];
}
