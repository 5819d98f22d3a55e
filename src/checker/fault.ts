import { shorten } from "../engine/wording.ts";

export const RUN_LIMITS = { seconds: 2, megabytes: 32 };

const LIMIT_MESSAGES = {
  time: `It was still running after ${RUN_LIMITS.seconds} seconds, so it was stopped.`,
  memory: `It needed more than ${RUN_LIMITS.megabytes} MB of memory, so it was stopped.`,
  recursion: "Its calls went too deep, and the stack overflowed.",
};

/** Why the learner's code gave no answer. */
export class Fault extends Error {
  readonly kind: "syntax" | "exception" | keyof typeof LIMIT_MESSAGES;
  readonly line: number | undefined;

  constructor(kind: Fault["kind"], line?: number, message = "") {
    super(kind === "syntax" || kind === "exception" ? shorten(message, 300) : LIMIT_MESSAGES[kind]);
    this.kind = kind;
    this.line = line;
  }

  /** Whether it took a long time to happen, and left the sandbox unfit to use again. */
  get isRunaway(): boolean {
    return this.kind !== "syntax" && this.kind !== "exception";
  }
}
