import { HashTable } from "../../engine/hashing/hash-table.ts";
import { hashCodeOf, type Key } from "../../engine/hashing/keys.ts";
import { INT_MAX, INT_MIN } from "../../engine/integers.ts";
import type { Random } from "../../engine/random.ts";
import type { PlainKey } from "../../components/figures/hash-table/scenario.ts";
import { between, everySequence, type Rules } from "../rules.ts";
import { show, type Trial } from "../driver.ts";
import { driver, keyOf, type TableOperation } from "./driver.ts";
import { GROW_ONCE, hasNegativeHash, REHASH_ONCE, tableHint } from "./hints.ts";

const RANDOM_TRIALS = 24;
const RANDOM_LENGTH = 24;
/** A random trial ends once the table is larger, so that it stays easy to draw. */
const LARGEST_CAPACITY = 47;

class ModelTable extends HashTable<Key> {
  itemsIn(index: number): Key[] {
    return this.valuesToArray().filter(
      (item) => Math.abs(hashCodeOf(item) % this.capacity()) === index,
    );
  }
}

const add = (...keys: PlainKey[]) => keys.map((key): TableOperation => ({ method: "add", key }));
const remove = (...keys: PlainKey[]) =>
  keys.map((key): TableOperation => ({ method: "remove", key }));
const rehash = (...sizes: number[]) =>
  sizes.map((capacity): TableOperation => ({ method: "rehash", capacity }));
const trial = (...parts: TableOperation[][]): Trial<TableOperation> => ({
  size: [],
  operations: parts.flat(),
});
const upTo = (last: number) => Array.from({ length: last + 1 }, (_, key) => key);
const model = (size: number[]) => driver.start({ HashTable: ModelTable }, size);

/** Within a length, negative keys come last, so that one appears only where it is to blame. */
function shortTrials(alphabet: TableOperation[]): Trial<TableOperation>[] {
  const rank = ({ operations }: Trial<TableOperation>) =>
    2 * operations.length + Number(operations.some(hasNegativeHash));
  return [...everySequence(alphabet, 3)].sort((a, b) => rank(a) - rank(b));
}

function* randomTrials(random: Random, other: (key: PlainKey) => TableOperation[]) {
  for (let made = 0; made < RANDOM_TRIALS; made++) {
    const session = model([]);
    const operations: TableOperation[] = [];
    const used: number[] = [];
    let capacity = 0;
    while (operations.length < RANDOM_LENGTH && capacity <= LARGEST_CAPACITY) {
      const key =
        (random.fraction() < 0.35 ? random.pick(used) : undefined) ?? between(random, -20, 60);
      used.push(key);
      for (const operation of random.fraction() < 0.7
        ? add(key)
        : other(random.pick(used) ?? key)) {
        operations.push(operation);
        capacity = Number(session(operation).readings["capacity()"]);
      }
    }
    yield trial(operations);
  }
}

const shared = {
  driver: "table",
  model,

  describeStart: () => "new HashTable()",
  describe: (operation) =>
    `${operation.method}(${show("key" in operation ? keyOf(operation.key) : operation.capacity)})`,
  simpler(operation) {
    if (!("key" in operation) || typeof operation.key !== "number") return [];
    const { method, key } = operation;
    return [0, 1, 2, Math.sign(key), key % 11, 11]
      .filter((each) => Math.abs(each) < Math.abs(key))
      .map((each) => ({ method, key: each + 0 }));
  },
} satisfies Partial<Rules<TableOperation>>;

// 0 shares its bucket with 11 among 11 buckets, with 23 among 23, and with 253 among both.
export const addAndRemoveRules: Rules<TableOperation> = {
  ...shared,
  hint: (parting) => tableHint(parting, GROW_ONCE),
  example: trial(add(3, 5, 7, 14), remove(5)),
  *trials(random) {
    yield* shortTrials([...add(0, 1, 11, 253, -1), ...remove(0, 11)]);
    yield trial(add("Aa", "BB", "Aa"), remove("BB", "BB", "Aa"));
    yield trial(add([1, 2], [1, 2], [2, 1]), remove([1, 2], [1, 2]));
    yield trial(add(INT_MIN, INT_MAX), remove(INT_MIN, INT_MAX));
    // The average is exactly 1.2 after the 11.
    yield trial(add(...upTo(4), 11, 12));
    // A removal leaves the average above 1.2, and must not grow the table.
    yield trial(add(...upTo(4), 11), remove(1, 11, 0));
    yield trial(add(...upTo(28)));
    yield* randomTrials(random, remove);
  },
};

export const rehashRules: Rules<TableOperation> = {
  ...shared,
  hint: (parting) => tableHint(parting, REHASH_ONCE),
  example: trial(add(3, 12, 20), rehash(4, 7)),
  *trials(random) {
    yield* shortTrials([...add(0, 23, 11, -1), ...rehash(23, 2, 1)]);
    yield trial(add("Aa", "BB"), rehash(5), add([1, 2]), rehash(4, 7));
    yield trial(add(INT_MIN, INT_MAX), rehash(13));
    // The load would be exactly 0.7 in 10 buckets.
    yield trial(add(...upTo(6)), rehash(9, 10, 10));
    yield trial(add(...upTo(28)));
    yield* randomTrials(random, () => rehash(between(random, 1, 30)));
  },
};
