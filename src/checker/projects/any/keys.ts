// Items that are likely to show a fault.
import { hashCodeOf } from "../../../engine/hashing/keys.ts";
import type { Item } from "../hash-table/items.ts";
import type { Shape } from "./shape.ts";

/** a, b, …, z, aa, ab, … Any class for strings takes these, even a trie. */
function wordFor(number: number): string {
  const letter = String.fromCharCode(97 + ((number - 1) % 26));
  return number > 26 ? wordFor(Math.floor((number - 1) / 26)) + letter : letter;
}

/** They count from 1, because a class for `int` may keep 0 and -1 to mark an empty slot. */
export const itemFor = (number: number, { items }: Shape): Item =>
  items === "strings" ? wordFor(number) : number;

/** No value is also a usual key, or a usual sign of a miss. */
export const valueFor = (number: number, { values }: Shape): Item =>
  values === "numbers" ? 100 + (number % 27) : wordFor(number + 15);

/** The first few items whose hash codes lead to one slot. */
export function collidingItems(
  slot: number,
  slots: number,
  length: number,
  areWords: boolean,
): Item[] {
  const found: Item[] = [];
  for (let number = 1; found.length < length; number++) {
    const item = areWords ? wordFor(number) : number;
    if (hashCodeOf(item) % slots === slot) found.push(item);
  }
  return found;
}

export const NEGATIVE_NUMBERS = [-3, -20, -45];
export const NEGATIVE_WORDS = [
  "strawberry",
  "tangerine",
  "pineapple",
  "raspberry",
  "blueberry",
  "watermelon",
].filter((word) => hashCodeOf(word) < 0);
/** Its hash code is `Integer.MIN_VALUE`. */
export const LEAST_WORD = "polygenelubricants";
export const WORDS_WITH_ONE_HASH = ["AaAa", "BBBB", "AaBB"];
