import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SetOfInt } from "../../../src/index.ts";

const member = fc.oneof(fc.integer({ min: -6, max: 6 }), fc.integer());
const members = fc.array(member);
const ascending = (values) => [...new Set(values)].sort((a, b) => a - b);

const models = {
  union: (a, b) => [...a, ...b],
  intersection: (a, b) => a.filter((x) => b.includes(x)),
  minus: (a, b) => a.filter((x) => !b.includes(x)),
};

test.each(Object.keys(models))("%s makes a new set and changes neither operand", async (method) => {
  await fc.assert(
    fc.property(members, members, (a, b) => {
      const [s, t] = [SetOfInt.of(...a), SetOfInt.of(...b)];
      const result = s[method](t);
      expect([...result]).toEqual(ascending(models[method](a, b)));
      result.insert(99);
      result.remove(a[0]);
      expect([[...s], [...t]]).toEqual([ascending(a), ascending(b)]);
    }),
  );
});

test("the mutators and observers agree with the built-in Set", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), member)), (changes) => {
      const [set, model] = [new SetOfInt(), new Set()];
      for (const [inserting, value] of changes) {
        expect(set.contains(value)).toBe(model.has(value));
        set[inserting ? "insert" : "remove"](value);
        model[inserting ? "add" : "delete"](value);
        expect([set.size(), set.isEmpty()]).toEqual([model.size, model.size === 0]);
      }
      expect(String(set)).toBe(`[${ascending(model).join(", ")}]`);
    }),
  );
});

test("sets are equal when their members are", () => {
  expect(SetOfInt.of(2, 1, 2).equals(SetOfInt.range(1, 2))).toBe(true);
  for (const other of [SetOfInt.of(1, 3), SetOfInt.of(1), [1, 2], null]) {
    expect(SetOfInt.of(1, 2).equals(other)).toBe(false);
  }
});

test.each([
  ["from", (values) => SetOfInt.from(values)],
  ["the constructor", (values) => new SetOfInt(values)],
])("%s takes any iterable, and leaves it as it was", (_, make) => {
  const array = [2, 1, 2];
  for (const values of [array, new Set(array), array.values(), Int32Array.from(array)]) {
    expect(String(make(values))).toBe("[1, 2]");
  }
  expect(array).toEqual([2, 1, 2]);

  const original = SetOfInt.range(1, 200_000);
  const copy = make(original);
  expect(copy.equals(original)).toBe(true);
  copy.remove(1);
  expect(original.contains(1)).toBe(true);

  expect(() => make([1, 1.5])).toThrow("1.5 is not a 32-bit integer");
  for (const value of [5, null, { length: 2 }]) expect(() => make(value)).toThrow("one iterable");
});

test("an array is not taken for one member", () => {
  expect(() => SetOfInt.of([1])).toThrow("An array is not a 32-bit integer");
});

test("a range includes both ends, and is empty when they cross", () => {
  expect([...SetOfInt.range(-1, 1)]).toEqual([-1, 0, 1]);
  expect(String(SetOfInt.range(3, 2))).toBe("[]");
  expect(() => SetOfInt.range(0, 20_000_000)).toThrow("20,000,000");
});

test.each([1.5, 2 ** 31, NaN, "3"])("%j is refused as a member", (value) => {
  expect(() => SetOfInt.of(value)).toThrow("not a 32-bit integer");
  expect(() => new SetOfInt().insert(value)).toThrow("not a 32-bit integer");
});

test("iterators keep their own places, and throw past the end", () => {
  const set = SetOfInt.of(2, 1);
  const [first, second] = [set.iterator(), set.iterator()];
  expect([first.next(), first.next(), second.next()]).toEqual([1, 2, 1]);
  expect([first.hasNext(), second.hasNext()]).toEqual([false, true]);
  expect(() => first.next()).toThrow("hasNext");
});

test("removing members during a loop skips none", () => {
  const set = SetOfInt.range(1, 4);
  for (const value of set) set.remove(value);
  expect(set.isEmpty()).toBe(true);
});
