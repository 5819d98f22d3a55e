import { areEqual, hashCodeOf, type Hashable, type Key } from "./keys.ts";

/**
 * A key with its value. Only the key counts, so a set of pairs holds each key once.
 *
 * The costs count a call on the key or the value as one step.
 */
export class Pair<K extends Key, V> implements Hashable {
  /** What the pair is found by. */
  readonly key: K;
  /** What goes with the key. It is safe to change while the pair is in a table. */
  value: V;

  /** Puts a key and a value together. O(1). */
  constructor(key: K, value: V) {
    this.key = key;
    this.value = value;
  }

  /** Observer: whether `other` has an equal key. O(1). */
  equals(other: unknown): boolean {
    if (!(other instanceof Pair)) return false;
    return areEqual(this.key, other.key);
  }

  /** Observer: the key's hash code. O(1). */
  hashCode(): number {
    return hashCodeOf(this.key);
  }

  /** Observer: the pair as text, like `<Bob,7>`. O(1). */
  toString(): string {
    return `<${[this.key, this.value].map(String).join(",")}>`;
  }
}
