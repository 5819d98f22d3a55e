import { InvalidArgumentError } from "commander";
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
