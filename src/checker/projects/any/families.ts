import type { Term } from "../../runners/java/terms.ts";
import { fill } from "./calls-for.ts";
import type { Clues } from "./clues.ts";
import { LEAST_WORD, NEGATIVE_NUMBERS, NEGATIVE_WORDS, WORDS_WITH_ONE_HASH } from "./keys.ts";
import type { Prober } from "./probe.ts";
import type { Reading } from "./reading.ts";

/** Items that are equal but separate, that have one hash code, or whose hash codes are negative. */
export function familiesFor(known: Reading, clues: Clues, prober: Prober): Term[][] {
  const { shape } = known;
  const isPrimitive = shape.itemType.kind === "primitive";
  const takesNegatives = clues.hashes && !(shape.items === "numbers" && clues.excludesNegatives);
  const numbers = [
    [1000, 2000],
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
