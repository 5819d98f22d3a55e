import { code } from "./markup.ts";
import type { Diagnostic, Span } from "./steps.ts";

export type QuickFix = NonNullable<Diagnostic["quickFix"]>;

/** Something wrong with the reader's program, worded for the reader. */
export class Problem extends Error {
  readonly span: Span;
  readonly quickFix: QuickFix | undefined;

  constructor(span: Span, message: string, quickFix?: QuickFix) {
    super(message);
    this.span = span;
    this.quickFix = quickFix;
  }
}

export function diagnostic(
  severity: Diagnostic["severity"],
  span: Span,
  message: string,
  quickFix?: QuickFix,
): Diagnostic {
  return { severity, span, message, ...(quickFix && { quickFix }) };
}

export function replacing(
  { from, to }: { from: number; to: number },
  insert: string,
  label = `Change to ${code(insert)}`,
): QuickFix {
  return { label, from, to, insert };
}

export function inserting(at: number, insert: string, label: string): QuickFix {
  return { label, from: at, to: at, insert };
}

/** Good Java that the scratchpad leaves out. */
export function unsupported(
  span: Span,
  what: string,
  advice: string,
  quickFix?: QuickFix,
): Problem {
  return new Problem(span, `The scratchpad doesn't support ${what}. ${advice}`, quickFix);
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
