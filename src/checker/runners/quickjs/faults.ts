// Reads the errors of Sucrase and QuickJS.
import { Fault } from "../../fault.ts";

/** The name under which the learner's code appears in a stack trace. */
export const LEARNERS_FILE = "yours.ts";

/** From the error that Sucrase throws. */
export function syntaxFault(error: unknown): Fault {
  const { message, loc } = error as Error & { loc?: { line: number } };
  return new Fault("syntax", loc?.line, `${message.replace(/\.? \(\d+:\d+\)$/, "")}.`);
}

/** From whatever was thrown inside the sandbox, which need not be an error. */
export function thrownFault(thrown: unknown, state: { isLate: boolean; isFull: boolean }): Fault {
  const { name, message, stack } = Object(thrown) as Record<string, unknown>;
  const place = String(stack).split(`${LEARNERS_FILE}:`)[1];
  const line = place === undefined ? undefined : Number.parseInt(place);
  if (state.isLate) return new Fault("time", line);
  if (message === "stack overflow") return new Fault("recursion", line);
  // With no room left even for an error, QuickJS throws null.
  const isOutOfMemory = message === "out of memory" || message === "string too long";
  if (isOutOfMemory || (state.isFull && !message)) return new Fault("memory", line);
  if (typeof message !== "string")
    return new Fault("exception", line, `It threw ${JSON.stringify(thrown)}.`);
  const sentence = message.replace(/\.?$/, ".");
  if (name === "SyntaxError") return new Fault("syntax", line, sentence);
  return new Fault("exception", line, `${typeof name === "string" ? name : "Error"}: ${sentence}`);
}
