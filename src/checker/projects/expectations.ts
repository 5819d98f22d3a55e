// What a call may give.
import type { JavaFault } from "../runners/java/java-fault.ts";
import type { Result } from "../runners/java/java-runner.ts";
import { isSamePlain, writePlain, type Plain } from "../runners/java/plain.ts";
import type { Value } from "../../java/vm/values.ts";

export interface Expectation {
  /** As a report gives it. */
  text: string;
  /** Gives what the call gave, if that is wrong. */
  fault(result: Result): string | undefined;
  /** The method returns nothing, so its call cannot be printed. */
  isVoid?: boolean;
  /** Any exception is right too, or any that passes this test. */
  mayThrow?: boolean | ((fault: JavaFault) => boolean);
}

export function meeting(text: string, isMet: (value: Plain) => boolean): Expectation {
  return { text, fault: ({ plain }) => (isMet(plain) ? undefined : writePlain(plain)) };
}

export const NO_EXCEPTION: Expectation = { ...meeting("no exception", () => true), isVoid: true };

export function exactly(wanted: Plain): Expectation {
  return meeting(writePlain(wanted), (value) => isSamePlain(value, wanted));
}

export function inAnyOrder(wanted: Plain[]): Expectation {
  const sorted = (items: Plain[]) => items.map(writePlain).sort();
  return meeting(
    `${writePlain(wanted)}, in any order`,
    (value) => Array.isArray(value) && isSamePlain(sorted(value), sorted(wanted)),
  );
}

/** A `double`, which may have been worked out in `float`. */
export function about(wanted: number, remark = ""): Expectation {
  const write = (value: number) =>
    Number.isInteger(value) ? value.toFixed(1) : String(Number(value.toFixed(4)));
  return {
    text: write(wanted) + remark,
    fault({ plain }) {
      if (typeof plain !== "number") return writePlain(plain);
      return Math.abs(plain - wanted) < 1e-6 ? undefined : write(plain);
    },
  };
}

export const THE_ARGUMENT = "its own argument";

/** The very object that was stored, and not one that is only equal to it. */
export function theStored(wanted: Plain, stored: Value | undefined): Expectation {
  return {
    text: `the stored ${writePlain(wanted)}`,
    fault({ plain, value, passed }) {
      if (!isSamePlain(plain, wanted)) return writePlain(plain);
      if (value === stored) return undefined;
      return value === passed[0] ? THE_ARGUMENT : "another object that is equal to it";
    },
  };
}
