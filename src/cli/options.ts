import { InvalidArgumentError, Option } from "commander";
import { parseWholeNumber, withCommas } from "../engine/integers.ts";

/** A Commander parser for a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value !== undefined && value >= least && value <= most) return value;
    const range = `from ${withCommas(least)} to ${withCommas(most)}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function wholeNumbers(text: string): number[] {
  return (text.match(/[^\s,[\]]+/g) ?? []).map((word) => {
    const value = parseWholeNumber(word);
    if (value === undefined) throw new InvalidArgumentError(`"${word}" is not a whole number.`);
    return value;
  });
}

export function secondsOption(): Option {
  return new Option("--seconds <seconds>", "the time limit").default(30).argParser((text) => {
    if (/^\d*\.?\d+$/.test(text)) return Number(text);
    throw new InvalidArgumentError("It must be a number of seconds, such as 5 or 0.5.");
  });
}

export function boardSize(text: string): { rows: number; cols: number } {
  const [, rows, cols] = /^(\d+)[x×](\d+)$/i.exec(text.trim()) ?? [];
  if (rows === undefined) throw new InvalidArgumentError("Write it as ROWSxCOLS, such as 8x10.");
  return { rows: Number(rows), cols: Number(cols) };
}
