import { shorten } from "../../../engine/wording.ts";
import { readInteger, readIntegers } from "../../input/read-integers.ts";

const MOST_INTEGERS = 40;

/** The shape of an answer. */
export interface AnswerForm {
  /** How to write one. */
  hint: string;
  /** With these, the reader presses one and types nothing. */
  choices?: readonly string[];
  /** The answer in its one standard spelling. Throws a RangeError that says why it is unreadable. */
  read(text: string): string;
}

export function writeList(integers: Iterable<number>): string {
  return `[${[...integers].join(", ")}]`;
}

export function writeSorted(integers: Iterable<number>): string {
  return writeList([...integers].sort((a, b) => a - b));
}

export function writeDecimal(value: number): string {
  return String(Math.round(value * 100) / 100);
}

function readList(text: string): number[] {
  if (/^\s*(none|empty|nothing|∅|\[\s*\]|\{\s*\})\s*$/i.test(text)) return [];
  const integers = readIntegers(text, MOST_INTEGERS);
  if (integers.length > 0) return integers;
  throw new RangeError("Type the numbers with commas or spaces between, or [] if there are none.");
}

/** A repeated member is kept, because writing it twice is a mistake worth explaining. */
export const SET: AnswerForm = {
  hint: "Numbers in any order, or [] for none",
  read: (text) => writeSorted(readList(text)),
};

export const SEQUENCE: AnswerForm = {
  hint: "Numbers in order, with commas or spaces",
  read: (text) => writeList(readList(text)),
};

export const INTEGER: AnswerForm = {
  hint: "One whole number",
  read(text) {
    if (text.trim() === "") throw new RangeError("Type a whole number first.");
    return String(readInteger(text.trim()));
  },
};

export const RATIO: AnswerForm = {
  hint: "A fraction, or a decimal to two places",
  read(text) {
    const [, top, bottom = "1"] = /^\s*(\d*[.,]?\d+)\s*(?:[/÷]\s*(\d+)\s*)?$/.exec(text) ?? [];
    const value = Number(top?.replace(",", ".")) / Number(bottom);
    if (Number.isFinite(value)) return writeDecimal(value);
    const fault = text.trim() === "" ? "" : `“${shorten(text.trim(), 24)}” is not a number. `;
    throw new RangeError(`${fault}Type a fraction such as 9/4, or a decimal such as 2.25.`);
  },
};

export function oneOf(...choices: string[]): AnswerForm {
  return {
    hint: "Choose one",
    choices,
    read(text) {
      if (choices.includes(text)) return text;
      throw new RangeError(`Choose one of: ${choices.join(", ")}.`);
    },
  };
}
