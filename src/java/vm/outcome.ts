import type { Span } from "../source.ts";
import type { StackTraceElement } from "./native.ts";
import type { JavaObject, Value } from "./values.ts";

/** Why `run` gave control back. */
export type Outcome =
  /** The method that was started has returned. For `main`, the exit status is 0. */
  | { kind: "returned"; value: Value | undefined }
  /** `System.exit`. */
  | { kind: "exited"; status: number }
  /**
   * Nothing caught the exception, and the exit status is 1. `trace` is what the JVM would print to
   * standard error, from `Exception in thread "main"` on. The machine has not printed it.
   */
  | { kind: "threw"; exception: JavaObject; trace: string; stack: StackTraceElement[] }
  /** It came to a statement that did not compile. */
  | { kind: "error"; message: string; path: string; span: Span }
  // After each of these, `run` goes on from where it stopped.
  | { kind: "needs-input" }
  | { kind: "paused" }
  | { kind: "budget-spent" };

/** Thrown from deep inside an instruction, to make `run` give control back. */
export class Stop extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.kind);
    this.outcome = outcome;
  }
}
