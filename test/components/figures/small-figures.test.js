import { expect, test } from "vitest";
import { readFormula } from "../../../src/components/figures/board-hash/read-formula.ts";
import { runBoards } from "../../../src/components/figures/board-hash/run.ts";
import { runChart } from "../../../src/components/figures/growth-chart/run.ts";
import { MAP_METHODS, runMap } from "../../../src/components/figures/hash-map/run.ts";
import { runStringHash, STRING_METHODS } from "../../../src/components/figures/string-hash/run.ts";
import { expectSoundRun, NO_BOXES, storyOf } from "../../support/figures.js";

test.each([
  ["", 0],
  ["é😀 <b>", 1557859140],
  ["polygenelubricants", -(2 ** 31)],
])("the string %j is folded to its hash code", (text, hash) => {
  const run = runStringHash({ text });
  expect(storyOf(run).at(-1)).toContain(`is ${hash}.`);
  expectSoundRun(run, STRING_METHODS, text === "" ? /^hash/ : [/^letter/, /^hash/]);
});

test("a formula has Java's arithmetic, and colours a sound board", async () => {
  const formula = await readFormula("return (row - 3) / 2 + (col << 31);");
  expect(formula.hashes.slice(0, 2)).toEqual([-1, 2 ** 31 - 1]);
  expectSoundRun(runBoards({ capacity: 97, formula }), [], /^cell /, [0, 64]);
});

test.each([
  ["row >= col ? 1 : 2", 2],
  ["col == 0 || row != 0 ? 0 : 8 / col", 8],
  ["Math.max(row, col) - -0x1F", 32],
  ["Integer.MAX_VALUE + col", -(2 ** 31)],
  ["31 × row − col", -1],
])("the formula %j gives every cell a code, and the second %d", async (text, hash) => {
  const { hashes } = await readFormula(text);
  expect([hashes.length, hashes[1]]).toEqual([64, hash]);
});

test.each([
  ["", "Type one Java expression"],
  ["1); int x = (2", "Type one Java expression"],
  ["col++", "“++” changes a variable"],
  ["--row", "“--” changes a variable"],
  ["(row = 7) + col", "“=” changes a variable"],
  ["col >>>= 1", "“>>>=” changes a variable"],
  ["row *= 2", "“*=” changes a variable"],
  ["row + colm", "cannot use “colm”"],
  ["hash", "cannot use “hash”"],
  ["Math.pow(row, 2)", "cannot use “Math.pow”"],
  ["new SetOfInt().size()", "cannot use “new”"],
  ["row * 1.5", "“1.5” is not an int"],
  ["31L * row", "“31L” is not an int"],
  ["2row", "“2row” is not an int"],
  ["row * 9999999999", "too large for an int"],
  ['"a" + row', 'cannot use “"”'],
  ["row > col", "gives true or false"],
  ["row) + (col", "parentheses"],
  ["(row + col", "parentheses"],
  ["row / col", "divides by zero where row is 0 and col is 0"],
  ["1 % (8 * row + col - 21)", "divides by zero where row is 2 and col is 5"],
  ["row +", "Java cannot work out “row +”"],
  ["row(col)", "Java cannot work out"],
  ["row && col", "Java cannot work out"],
  ["Math.abs(row, col)", "Java cannot work out"],
])("the formula %j is refused: %s", async (text, message) => {
  await expect(readFormula(text)).rejects.toThrow(message);
});

test("the cost chart's spikes are the table's rehashes", () => {
  const run = runChart({ chart: "cost" });
  expect(run.operationEnds).toEqual([14, 28, 57, 117, 237, 477]);
  expect(storyOf(run)[14]).toContain("costs 16, because it moved 14 items");
  expectSoundRun(run, [], NO_BOXES, [0, 1, 14, 600]);
});

test("live runs cross 1.2 around the predicted load", () => {
  const loads = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (seed) => runChart({ chart: "threshold", seed }).operationEnds[0] / 797,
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
  expect(run.operationEnds.map((at) => run.view(at).scene(660).description.split(": ")[1])).toEqual(
    ["elm:7.", "elm:4.", "elm:4."],
  );
  expectSoundRun(run, MAP_METHODS, [/^item \d/, /^bucket \d/]);
});
