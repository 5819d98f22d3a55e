import { shorten } from "../engine/wording.ts";
import type { Diagnostic } from "../java/problem.ts";

export const RUN_LIMITS = { seconds: 2, megabytes: 32 };

const LIMIT_MESSAGES: Partial<Record<Fault["kind"], string>> = {
  time: `It was still running after ${RUN_LIMITS.seconds} seconds, so it was stopped.`,
  memory: `It needed more than ${RUN_LIMITS.megabytes} MB of memory, so it was stopped.`,
  recursion: "Its calls went too deep, and the stack overflowed.",
};

/** Why the learner's code gave no answer. */
export class Fault extends Error {
  readonly kind: "syntax" | "compile" | "exception" | "time" | "memory" | "recursion";
  readonly line: number | undefined;

  constructor(kind: Fault["kind"], line?: number, message = LIMIT_MESSAGES[kind] ?? "") {
    super(shorten(message, 300));
    this.kind = kind;
    this.line = line;
  }

  /** Whether it took a long time to happen, and left the sandbox unfit to use again. */
  get isRunaway(): boolean {
    return this.kind in LIMIT_MESSAGES;
  }
}

/** Java that does not compile. Its line and message are those of the first problem. */
export class CompileFault extends Fault {
  readonly problems: Diagnostic[];

  constructor(problems: Diagnostic[]) {
    super("compile", problems[0]?.span.line, problems[0]?.message);
    this.problems = problems;
  }
}
