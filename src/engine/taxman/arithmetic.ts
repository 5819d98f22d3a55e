import { SetOfInt } from "../sets/set-of-int.ts";

/** The divisors of k other than k itself. O(√k). */
export function properDivisorsOf(k: number): SetOfInt {
  const divisors = new SetOfInt();
  for (let small = 1; small * small <= k; small++) {
    if (k % small !== 0) continue;
    divisors.insert(small);
    divisors.insert(k / small);
  }
  divisors.remove(k);
  return divisors;
}

/** O(n log n), since each step of a set's iterator is a search. */
export function sumOf(set: SetOfInt): number {
  let sum = 0;
  for (const member of set) sum += member;
  return sum;
}

/** The numbers that have a proper divisor among these same numbers. O(n√n log n). */
export function choicesAmong(active: SetOfInt): SetOfInt {
  const choices = new SetOfInt();
  for (const k of active) {
    if (!properDivisorsOf(k).intersection(active).isEmpty()) choices.insert(k);
  }
  return choices;
}
