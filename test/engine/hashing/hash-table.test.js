import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hashCodeOf } from "../../../src/engine/hashing/keys.ts";
import { HashTable, Position } from "../../../src/index.ts";

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function tableOf(keys, options) {
  const table = new HashTable(options);
  for (const key of keys) table.add(key);
  return table;
}

/** The course's rules on one flat list, kept in the order of the buckets. */
class Model {
  items = [];
  capacity = 11;
  bucket = (key) => Math.abs(hashCodeOf(key) % this.capacity);
  sort = () => this.items.sort((a, b) => this.bucket(a) - this.bucket(b));
  average = () => this.items.length / new Set(this.items.map(this.bucket)).size || 0;
  contains = (key) => this.items.includes(key);

  add(key) {
    if (this.contains(key)) return false;
    this.items.push(key);
    this.sort();
    if (this.average() > 1.2 && this.capacity <= 10_000) {
      let size = 2 * this.capacity + 1;
      while (range(2, Math.floor(Math.sqrt(size))).some((d) => size % d === 0)) size++;
      this.rehash(size);
    }
    return true;
  }

  remove(key) {
    const found = this.contains(key);
    this.items = this.items.filter((item) => item !== key);
    return found;
  }

  rehash(capacity) {
    if (this.items.length / capacity > 0.7) return false;
    this.capacity = capacity;
    this.sort();
    return true;
  }
}

test("any run of operations matches the model", async () => {
  const key = fc.oneof(
    fc.integer({ min: -30, max: 30 }),
    fc.constantFrom("Aa", "BB", "", "7", "Bob", "polygenelubricants", -(2 ** 31)),
  );
  const operation = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constantFrom("add", "add", "remove", "contains"), key) },
    { weight: 1, arbitrary: fc.tuple(fc.constant("rehash"), fc.integer({ min: 1, max: 40 })) },
  );
  await fc.assert(
    fc.property(fc.array(operation, { size: "+1" }), (operations) => {
      const [table, model] = [new HashTable(), new Model()];
      for (const [method, argument] of operations) {
        expect(table[method](argument)).toBe(model[method](argument));
        expect([table.valuesToArray(), table.capacity()]).toEqual([model.items, model.capacity]);
        expect(table.getAvgChainLength()).toBe(model.average());
        expect(table.getLoad()).toBe(model.items.length / model.capacity);
      }
    }),
  );
});

test("adding 1 to 70 grows the table at 14, 28 and 57", () => {
  const table = new HashTable();
  const growths = range(1, 70).flatMap((key) => {
    const before = table.capacity();
    table.add(key);
    return table.capacity() > before ? [[key, table.capacity()]] : [];
  });
  expect(Object.fromEntries(growths)).toEqual({ 14: 23, 28: 47, 57: 97 });
});

test("an average of exactly 1.2 is not too long", () => {
  const table = tableOf([0, 1, 2, 3, 4, 11]);
  expect([table.getAvgChainLength(), table.capacity()]).toEqual([1.2, 11]);
});

test("a load of exactly 0.7 is accepted, and a refusal changes nothing", () => {
  const table = tableOf(range(1, 7));
  expect([table.rehash(9), table.capacity()]).toEqual([false, 11]);
  expect([table.rehash(10), table.capacity()]).toEqual([true, 10]);
});

test.each([0, -1, 2.5, 20_000_001])("rehash(%d) is refused with the limits", (capacity) => {
  expect(() => new HashTable().rehash(capacity)).toThrow("from 1 to 20,000,000");
});

test("keys with one hash code stop the growth at the guard, which says so", () => {
  const keys = range(0, 24).map((n) =>
    n.toString(2).padStart(5, "0").replaceAll("0", "Aa").replaceAll("1", "BB"),
  );
  const table = tableOf(keys);
  expect([table.size(), table.capacity(), table.getSkippedGrowths()]).toEqual([25, 12_853, 14]);
});

test.each([
  ["Bob", 66965],
  ["", 0],
  ["polygenelubricants", -(2 ** 31)],
  ["😀", 1772899],
  [-5, -5],
])("%j hashes as in Java", (key, hash) => {
  expect(hashCodeOf(key)).toBe(hash);
});

test.each([1.5, 2 ** 31, null, {}, undefined])("%j is refused as a key", (key) => {
  const table = new HashTable();
  expect(() => table.add(key)).toThrow(/32-bit|equals and hashCode/);
  expect(table.size()).toBe(0);
});

test("get returns the stored item, or undefined", () => {
  const stored = new Position(3, 5);
  const table = tableOf([stored]);
  expect(table.get(new Position(3, 5))).toBe(stored);
  expect(table.get(new Position(5, 3))).toBeUndefined();
});

test("nextPrime is the least prime that is at least its argument", () => {
  const table = new HashTable();
  expect([-4, 2, 23, 24, 95].map((x) => table.nextPrime(x))).toEqual([2, 2, 23, 29, 97]);
});

test("the work of an add does not rise with the size of the table", () => {
  const stepsPerAdd = (size) => {
    let steps = 0;
    tableOf(range(1, size), { onStep: () => steps++ });
    return steps / size;
  };
  expect(stepsPerAdd(20_000)).toBeLessThan(1.5 * stepsPerAdd(200));
});
