import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HashMap, Pair, Position } from "../../../src/index.ts";

test("a map keyed by positions matches the built-in Map", async () => {
  const change = fc.tuple(
    fc.constantFrom("add", "update", "remove"),
    fc.nat(3),
    fc.nat(3),
    fc.nat(2),
  );
  await fc.assert(
    fc.property(fc.array(change, { size: "+1" }), (changes) => {
      const [map, model] = [new HashMap(), new Map()];
      for (const [method, row, col, value] of changes) {
        const key = new Position(row, col);
        const name = String(key);
        const succeeds = model.has(name) === (method !== "add");
        expect(map[method](key, value)).toBe(succeeds);
        if (succeeds) model[method === "remove" ? "delete" : "set"](name, value);
        expect([map.getValue(key), map.contains(key)]).toEqual([model.get(name), model.has(name)]);
        expect([map.has(key, 1), map.size()]).toEqual([model.get(name) === 1, model.size]);
      }
      expect(new Map(map.pairsToArray().map(({ key, value }) => [String(key), value]))).toEqual(
        model,
      );
    }),
  );
});

test("pairs are equal, and hash, by key alone", () => {
  expect(new Pair("a", 1).equals(new Pair("a", 2))).toBe(true);
  expect(new Pair("a", 1).equals(new Pair("b", 1))).toBe(false);
  expect(new Pair("Bob", 1).hashCode()).toBe(66965);
});

test("no two cells of the largest board share a hash code", () => {
  const cells = Array.from(
    { length: 200 * 200 },
    (_, i) => new Position(Math.floor(i / 200), i % 200),
  );
  expect(new Set(cells.map((cell) => cell.hashCode())).size).toBe(cells.length);
});
