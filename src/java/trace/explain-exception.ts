import { code } from "../markup.ts";
import { JavaString, type JavaObject, type Value } from "../vm/values.ts";
import { nameOf } from "./classify.ts";

const ADVICE: Record<string, string> = {
  ArrayIndexOutOfBoundsException: "The last index is one less than the length.",
  ConcurrentModificationException:
    "the collection was changed during a loop over it. Use the iterator's `remove`, or loop over a copy.",
  InputMismatchException: "the next word of the input is not of the kind that was asked for.",
};

interface Circumstances {
  /** The innermost of the reader's methods. */
  method: string;
  /** Given if the exception comes of a division by zero. */
  dividend?: Value;
}

/** The exception's own field. An override of `getMessage` is not run. */
export function messageOf({ type, fields }: JavaObject): string | null {
  const message = fields[type.fields.findIndex(({ name }) => name === "message")];
  return message instanceof JavaString ? message.text : null;
}

/** Why the program stopped, and what to do about it. Code is between backticks. */
export function explainException(
  exception: JavaObject,
  { method, dividend }: Circumstances,
): string {
  const name = nameOf(exception.type);
  if (name === "StackOverflowError")
    return `${code(name)}: too many calls are waiting to return. Check that ${code(method)} has a base case, and that each call gets closer to it.`;
  if (typeof dividend === "number" || typeof dividend === "bigint")
    return `${code(name)}: this divides ${dividend} by zero. Test the divisor first.`;
  const message = messageOf(exception)?.replaceAll("`", "'");
  const told = message && `${message}${/[.!?]$/.test(message) ? "" : "."}`;
  const reason = explainMessage(message ?? "") ?? [told, ADVICE[name]].filter(Boolean).join(" ");
  return `${code(name)}: ${reason || "it was thrown here, and nothing caught it."}`;
}

function explainMessage(message: string): string | undefined {
  const [, method, subject] =
    /^Cannot invoke ".*?(\w+)\(.*?" because (.*) is null$/.exec(message) ?? [];
  if (method && subject) {
    const receiver = /^"[^"]+"$/.test(subject)
      ? code(subject.slice(1, -1))
      : "the value before the dot";
    return `${receiver} is \`null\`, so there is no object to call ${code(method)} on. Give it one, or test it with \`!= null\`.`;
  }
  const [, generator] = /^the argument of (\w+) is null$/.exec(message) ?? [];
  if (generator)
    return `the argument of ${code(generator)} is \`null\`, not a set. Give it a set first.`;
  if (message === "this iterator has no members left")
    return `${message}. Each \`next()\` takes a member, so two calls need two \`hasNext()\` checks.`;
  return undefined;
}
