import { code } from "./markup.ts";
import type { Diagnostic, Span } from "./steps.ts";

export type Mend = NonNullable<Diagnostic["mend"]>;

/** Something wrong with the reader's program, worded for the reader. */
export class Problem extends Error {
  readonly span: Span;
  readonly mend: Mend | undefined;

  constructor(span: Span, message: string, mend?: Mend) {
    super(message);
    this.span = span;
    this.mend = mend;
  }
}

export function diagnostic(
  severity: Diagnostic["severity"],
  span: Span,
  message: string,
  mend?: Mend,
): Diagnostic {
  return { severity, span, message, ...(mend && { mend }) };
}

export function replacing(
  { from, to }: { from: number; to: number },
  insert: string,
  label = `Change to ${code(insert)}`,
): Mend {
  return { label, from, to, insert };
}

export function inserting(at: number, insert: string, label: string): Mend {
  return { label, from: at, to: at, insert };
}

/** Good Java that the scratchpad leaves out. */
export function unsupported(span: Span, what: string, advice: string, mend?: Mend): Problem {
  return new Problem(span, `The scratchpad doesn't support ${what}. ${advice}`, mend);
}

/** Runs `task`, and returns the Problem that it throws instead of passing it on. */
export function attempt<Result>(task: () => Result): Result | Problem {
  try {
    return task();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** For what an earlier stage has guaranteed: its absence is our bug, not the reader's. */
export function known<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Error("An earlier stage left something out.");
  return thing;
}
