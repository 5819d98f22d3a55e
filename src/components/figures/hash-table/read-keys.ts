import { withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { NotAnInteger, readIntegers } from "../../player/read-integers.ts";
import type { KeyType, PlainKey } from "./scenario.ts";

const MOST_KEYS = 1000;

/** The keys in what the reader typed. Throws a RangeError that says what is wrong with it. */
export function readKeys(text: string, keyType: KeyType): PlainKey[] {
  const keys = keyType === "string" ? readStrings(text) : readIntegerKeys(text);
  if (keys.length === 0) throw new RangeError("Type a key first, or several with commas between.");
  return keys;
}

function readStrings(text: string): string[] {
  const strings = text
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (strings.every(({ length }) => length <= LIMITS.keyLength)) return strings;
  throw new RangeError(`A key has at most ${withCommas(LIMITS.keyLength)} characters.`);
}

function readIntegerKeys(text: string): number[] {
  try {
    return readIntegers(text, MOST_KEYS);
  } catch (error) {
    if (error instanceof NotAnInteger) error.message += " To use it as a key, switch to strings.";
    throw error;
  }
}
