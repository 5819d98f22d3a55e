import * as fc from "fast-check";
import { expect, test } from "vitest";
import { still } from "../../../src/components/drawing/still.ts";
import { division } from "../../../src/components/figures/hash-table/ratios.ts";
import { runTable, TABLE_METHODS } from "../../../src/components/figures/hash-table/run.ts";
import { HashTable } from "../../../src/engine/index.ts";
import { expectSoundRun, flatten, positionsOf, storyOf } from "../../support/figures.js";

const SOLID = /^(item|rest|bucket) \d/;
const adding = (keys) =>
  runTable({
    keyType: "integer",
    keys: [],
    operations: keys.map((key) => ({ method: "add", key })),
  });

test("an add tells its arithmetic", () => {
  expect(storyOf(adding(["Bob"])).slice(2, 4)).toEqual([
    'The hash code of "Bob" is 66965.',
    "66965 % 11 is 8, and that bucket is empty.",
  ]);
});

test("after each operation the picture holds what the table holds", () => {
  const operation = fc.oneof(
    {
      weight: 9,
      arbitrary: fc.record({
        method: fc.constantFrom("add", "add", "remove", "find"),
        key: fc.integer({ min: -15, max: 15 }),
      }),
    },
    {
      weight: 1,
      arbitrary: fc.record({
        method: fc.constant("rehash"),
        capacity: fc.integer({ min: 1, max: 30 }),
      }),
    },
  );
  fc.assert(
    fc.property(fc.array(operation, { minLength: 8, maxLength: 18 }), (operations) => {
      const [run, table] = [
        runTable({ keyType: "integer", keys: [], operations }),
        new HashTable(),
      ];
      operations.forEach(({ method, key, capacity }, index) => {
        table[method.replace("find", "get")](key ?? capacity);
        const { description } = run.view(run.rests[index]).scene(660);
        const drawn = description.replace(/^.*?\.|Bucket \d+/g, "").match(/-?\d+/g) ?? [];
        expect(description).toContain(`${table.capacity()} buckets holds ${table.size()}.`);
        expect(drawn.map(Number)).toEqual(table.valuesToArray());
      });
      expectSoundRun(run, TABLE_METHODS, SOLID);
    }),
    { numRuns: 15 },
  );
});

test("growing through 23, 47 and 97 stays legible", () => {
  const run = adding(Array.from({ length: 70 }, (_, index) => index + 1));
  expect(run.landmarks.map(({ label }) => label)).toEqual([
    "Rehash to 23",
    "Rehash to 47",
    "Rehash to 97",
  ]);
  expect(storyOf(run)).toContain("95 is 5 × 19, which is not prime. Try the next number.");
  expectSoundRun(
    run,
    TABLE_METHODS,
    SOLID,
    positionsOf(run).filter((at) => at % 7 === 0),
  );
  const sizes = flatten(run.view(400).scene(340).marks).flatMap(
    ({ attributes }) => attributes["font-size"] ?? [],
  );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(11);
});

test("keys that defeat growth end at the guard, in an overview", () => {
  const run = adding(
    Array.from({ length: 14 }, (_, n) =>
      n
        .toString(2)
        .padStart(4, "0")
        .replace(/./g, (bit) => ["Aa", "BB"][bit]),
    ),
  );
  expect(storyOf(run).at(-1)).toContain("Growth is skipped");
  expect(still(run.view(run.length).scene(660), 660)).toContain("12,853 buckets");
  expectSoundRun(run, TABLE_METHODS, SOLID, run.rests);
});

test("a key is written into the page as text", () => {
  const markup = still(adding(['<b a="&">']).view(4).scene(660), 660);
  expect(markup).toContain("&lt;b");
  expect(markup.replace(/aria-label="[^"]*"/, "")).not.toContain("<b");
});

test("a ratio just above its limit is never rounded down to it", () => {
  expect([division(6, 5, 1.2), division(59, 49, 1.2)]).toEqual(["6 ÷ 5 = 1.20", "59 ÷ 49 = 1.204"]);
});
