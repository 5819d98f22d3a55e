import { code } from "./markup.ts";
import type { Span } from "./source.ts";

/** An edit of the reader's text that cures a problem. */
export interface QuickFix {
  label: string;
  from: number;
  to: number;
  insert: string;
}

export interface Diagnostic {
  /** `unsupported` is for correct Java that Setpiece cannot run. */
  severity: "error" | "unsupported" | "warning";
  path: string;
  span: Span;
  /** Code is between backticks. */
  message: string;
  quickFix?: QuickFix;
}

/** Something wrong with the reader's program. The pass that catches it knows the file. */
export class Problem extends Error {
  readonly span: Span;
  readonly quickFix: QuickFix | undefined;

  constructor(span: Span, message: string, quickFix?: QuickFix) {
    super(message);
    this.span = span;
    this.quickFix = quickFix;
  }

  in(path: string): Diagnostic {
    const { span, message, quickFix } = this;
    const severity = this instanceof Unsupported ? "unsupported" : "error";
    return { severity, path, span, message, ...(quickFix && { quickFix }) };
  }
}

export class Unsupported extends Problem {
  constructor(span: Span, what: string) {
    super(span, `${what} is unsupported in Setpiece. This is not a mistake in your program.`);
  }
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

/** For what an earlier pass has guaranteed: its absence is our bug, not the reader's. */
export function known<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Error("An earlier pass left something out.");
  return thing;
}
