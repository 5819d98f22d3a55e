import { Position } from "../tents/position.ts";
import { hashCodeOf, type Key } from "./keys.ts";

/** A hash for keys of one class. Keys of any other class keep their own. */
function forStrings(hash: (text: string) => number) {
  return (key: Key) => (typeof key === "string" ? hash(key) : hashCodeOf(key));
}

function forPositions(hash: (row: number, col: number) => number) {
  return (key: Key) => (key instanceof Position ? hash(key.row, key.col) | 0 : hashCodeOf(key));
}

/** Hash functions to experiment with, good and bad. */
export const HASH_FUNCTIONS = {
  own: hashCodeOf,
  /** Folds the high bits into the low ones, which are all that a power-of-two size looks at. */
  spread: (key: Key) => hashCodeOf(key) ^ (hashCodeOf(key) >>> 16),
  constant: () => 0,
  length: forStrings((text) => text.length),
  "character-sum": forStrings((text) =>
    text.split("").reduce((sum, unit) => sum + unit.charCodeAt(0), 0),
  ),
  "row+col": forPositions((row, col) => row + col),
  "31*row+col": forPositions((row, col) => 31 * row + col),
} satisfies Record<string, (key: Key) => number>;

export type HashName = keyof typeof HASH_FUNCTIONS;
