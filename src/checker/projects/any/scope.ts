// What it is fair to try on one class.
import type { Term } from "../../runners/java/terms.ts";
import { fill, questions } from "./calls-for.ts";
import type { Clues } from "./clues.ts";
import { MOST_ITEMS } from "./constructions.ts";
import { LEAST_WORD, NEGATIVE_NUMBERS, NEGATIVE_WORDS, WORDS_WITH_ONE_HASH } from "./keys.ts";
import { sampleItems, type Prober } from "./probe.ts";
import type { Reading } from "./reading.ts";

export interface Scope {
  hashes: boolean;
  /** Groups of unusual items, each of one type. */
  families: Term[][];
  /** How many sequences each kind of search may take. */
  breadth: number;
  mostItems: number;
}

const MOST_SEQUENCES = 300;
/** In instructions. A class that does much work for each item, such as a trie, is given fewer items and sequences. */
const SEARCH_BUDGET = 3_000_000;
const CALL_BUDGET = 400_000;

export function scopeFor(known: Reading, clues: Clues, prober: Prober): Scope {
  const items = sampleItems(known);
  const asked = questions(items, known);
  const cost = prober.costOf([...fill(items, known), ...asked], known);
  const costOfItem = (cost - prober.costOf(asked, known)) / items.length;
  const within = (least: number, most: number, wanted: number) =>
    Math.floor(Math.max(least, Math.min(most, wanted)));
  // A set that does not hash may use each item as an index, and then its capacity bounds the items too.
  const bound = clues.hashes ? undefined : known.constructions[0]?.limit;
  return {
    hashes: clues.hashes,
    families: familiesFor(known, clues, prober),
    breadth: within(20, MOST_SEQUENCES, SEARCH_BUDGET / cost),
    mostItems: within(8, bound ?? MOST_ITEMS, CALL_BUDGET / Math.max(1, costOfItem)),
  };
}

/** Items that are equal but separate, that have one hash code, or whose hash codes are negative. */
function familiesFor(known: Reading, clues: Clues, prober: Prober): Term[][] {
  const { shape } = known;
  const isPrimitive = shape.itemType.kind === "primitive";
  const takesNegatives = clues.hashes && !(shape.items === "numbers" && clues.excludesNegatives);
  const numbers = [
    ...(isPrimitive && !clues.hashes ? [] : [[1000, 2000]]),
    ...(takesNegatives ? [NEGATIVE_NUMBERS] : []),
    ...(takesNegatives && !isPrimitive ? [[-(2 ** 31)]] : []),
  ];
  const words = [
    ["a", "ab", "abc"].map((copy) => ({ copy })),
    ...(clues.hashes ? [WORDS_WITH_ONE_HASH, NEGATIVE_WORDS.slice(0, 3), [LEAST_WORD]] : []),
  ];
  const offered: Term[][] = [
    ...(shape.items === "strings" ? [] : numbers),
    ...(shape.items === "numbers" ? [] : words),
  ];
  return offered.filter((family) => {
    const fault = prober.attempt(fill(family.slice(0, 1), known), known)?.fault;
    // A class that does not hash may use an item as an index, or may take only one type of object.
    return (
      !fault ||
      (clues.hashes && !known.isRefusal(fault) && fault.exception !== "ClassCastException")
    );
  });
}
