// What the learner's code can import from "setpiece".
import { isPrime } from "../../../engine/hashing/primes.ts";

export { HashMap } from "../../../engine/hashing/hash-map.ts";
export { areEqual, hashCodeOf } from "../../../engine/hashing/keys.ts";
export { SimpleList } from "../../../engine/hashing/simple-list.ts";
export { SetOfInt } from "../../../engine/sets/set-of-int.ts";
export { properDivisorsOf, sumOf } from "../../../engine/taxman/arithmetic.ts";
export { Position } from "../../../engine/tents/position.ts";

/** The least prime that is at least x. */
export function nextPrime(x: number): number {
  let candidate = Math.ceil(x);
  while (!isPrime(candidate)) candidate++;
  return candidate;
}
