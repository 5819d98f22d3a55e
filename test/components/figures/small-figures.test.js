import { expect, test } from "vitest";
import { readFormula } from "../../../src/components/figures/board-hash/read-formula.ts";
import { runBoards } from "../../../src/components/figures/board-hash/run.ts";
import { runChart } from "../../../src/components/figures/growth-chart/run.ts";
import { MAP_METHODS, runMap } from "../../../src/components/figures/hash-map/run.ts";
import { runStringHash, STRING_METHODS } from "../../../src/components/figures/string-hash/run.ts";
import { expectSoundRun, storyOf } from "../../support/figures.js";

test.each([
  ["", 0],
  ["é😀 <b>", 1557859140],
  ["polygenelubricants", -(2 ** 31)],
])("the string %j is folded to its hash code", (text, hash) => {
  const run = runStringHash({ text });
  expect(storyOf(run).at(-1)).toContain(`is ${hash}.`);
  expectSoundRun(run, STRING_METHODS, /^(letter|hash)/);
});

test("a formula has Java's arithmetic, and colours a sound board", () => {
  const formula = readFormula("return (row - 3) / 2 + (col << 31);");
  expect(formula.hashes.slice(0, 2)).toEqual([-1, 2 ** 31 - 1]);
  expectSoundRun(runBoards({ capacity: 97, formula }), [], /^cell /, [0, 64]);
});

test.each(["", "row + colm", "row > col", "1); int x = (2"])(
  "the formula %j is refused",
  (text) => {
    expect(() => readFormula(text)).toThrow(RangeError);
  },
);

test("the cost chart's spikes are the table's rehashes", () => {
  const run = runChart({ chart: "cost" });
  expect(run.rests).toEqual([14, 28, 57, 117, 237, 477]);
  expect(storyOf(run)[14]).toContain("costs 16, because it moved 14 items");
  expectSoundRun(run, [], /^$/, [0, 1, 14, 600]);
});

test("live runs cross 1.2 around the predicted load", () => {
  const loads = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => runChart({ chart: "threshold", seed }).rests[0] / 797,
  );
  expect(loads.reduce((a, b) => a + b) / loads.length).toBeCloseTo(0.38, 1);
});

test("a map refuses a second value for a key, and updates the first", () => {
  const operations = [
    { method: "add", key: "elm", value: 99 },
    { method: "update", key: "elm", value: 4 },
    { method: "get", key: "ash" },
  ];
  const run = runMap({ entries: [["elm", 7]], operations });
  expect(run.rests.map((at) => run.view(at).scene(660).description.split(": ")[1])).toEqual([
    "elm:7.",
    "elm:4.",
    "elm:4.",
  ]);
  expectSoundRun(run, MAP_METHODS, /^(item|bucket) \d/);
});
