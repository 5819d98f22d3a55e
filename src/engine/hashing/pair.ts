import { areEqual, hashCodeOf, type Hashable, type Key } from "./keys.ts";

/** A key with its value. Only the key counts, so a set of pairs holds each key once. */
export class Pair<K extends Key, V> implements Hashable {
  readonly key: K;
  value: V;

  constructor(key: K, value: V) {
    this.key = key;
    this.value = value;
  }

  /** Pairs with equal keys are equal. */
  equals(other: unknown): boolean {
    if (!(other instanceof Pair)) return false;
    return areEqual(this.key, other.key);
  }

  hashCode(): number {
    return hashCodeOf(this.key);
  }

  /** Like `<Bob,7>`. */
  toString(): string {
    return `<${[this.key, this.value].map(String).join(",")}>`;
  }
}
