import type { Observed, Observer } from "../observer.ts";
import { HashTable } from "./hash-table.ts";
import { areEqual, type Key } from "./keys.ts";
import { Pair } from "./pair.ts";
import type { TableStep } from "./steps.ts";

/** A map made of a set of pairs. Every method but `pairsToArray` is O(1) on average. */
export class HashMap<K extends Key, V> {
  private readonly pairs: HashTable<Pair<K, V>>;
  private readonly observer: Observer<TableStep<Pair<K, V>>> | undefined;

  constructor(options?: Observed<TableStep<Pair<K, V>>>) {
    this.pairs = new HashTable(options);
    this.observer = options?.observer;
  }

  /** Stores a new key; false if it is already here. */
  add(key: K, value: V): boolean {
    return this.pairs.add(new Pair(key, value));
  }

  /** Changes a key's value; false if it is not here. */
  update(key: K, value: V): boolean {
    const stored = this.pairs.get(this.probe(key));
    if (stored === undefined) return false;
    stored.value = value;
    this.observer?.({ kind: "map.update", item: stored });
    return true;
  }

  remove(key: K): boolean {
    return this.pairs.remove(this.probe(key));
  }

  contains(key: K): boolean {
    return this.pairs.contains(this.probe(key));
  }

  /** Whether the key is here with this value. */
  has(key: K, value: V): boolean {
    const stored = this.pairs.get(this.probe(key));
    return stored !== undefined && areEqual(value, stored.value);
  }

  /** The value that goes with a key. */
  getValue(key: K): V | undefined {
    const stored = this.pairs.get(this.probe(key));
    const value = stored?.value;
    this.observer?.({ kind: "map.read", found: stored !== undefined });
    return value;
  }

  size(): number {
    return this.pairs.size();
  }

  pairsToArray(): Pair<K, V>[] {
    return this.pairs.valuesToArray();
  }

  /** A pair to search with. Its value is never read. */
  private probe(key: K): Pair<K, V> {
    return new Pair(key, undefined as V);
  }
}
