import * as fc from "fast-check";
import { expect, test } from "vitest";
import { match } from "../../../src/engine/tents/matching.ts";
import { checkPuzzle, parsePuzzle } from "../../../src/index.ts";
import { modelStatus } from "../../support/tents-model.js";

const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const check = (picture, settings) => checkPuzzle({ ...parsePuzzle(picture), ...settings });
const rulesAndCells = ({ problems }) =>
  problems.map(
    ({ rule, cells }) => `${rule} ${cells.map(({ row, col }) => `${row},${col}`).join(" ")}`,
  );

test.each(["simple", "classic"])("the %s status agrees with brute force", async (rules) => {
  const row = exactly(3, fc.constantFrom("-", "-", "-", "O", "X")).map((cells) => cells.join(""));
  const counts = exactly(3, fc.constantFrom(null, null, null, null, null, 0, 1, 2));
  const seen = new Set();
  await fc.assert(
    fc.property(exactly(3, row), counts, counts, (rows, rowCounts, colCounts) => {
      const puzzle = { ...parsePuzzle(rows.join("\n")), rules, rowCounts, colCounts };
      seen.add(modelStatus(puzzle));
      expect(checkPuzzle(puzzle).status).toBe(modelStatus(puzzle));
    }),
    { numRuns: 3000 },
  );
  expect(seen.size).toBe(4);
});

test("two trees may share a tent under the simple rules only", () => {
  expect(check("OXO", { rules: "simple" }).status).toBe("solved");
  expect(rulesAndCells(check("OXO"))).toEqual(["tree-without-tent 0,0"]);
});

test("each problem names its rule and its cells", () => {
  expect(rulesAndCells(check("XO-\n-X-\n---\n--X"))).toEqual([
    "tents-touch 0,0 1,1",
    "tent-without-tree 3,2",
    "tents-share-tree 0,0 1,1",
  ]);
  expect(rulesAndCells(check("XO\n--", { rowCounts: [0, 1] }))).toEqual([
    "count-exceeded 0,0",
    "count-not-met 1,0 1,1",
  ]);
});

test("a holder shifts to its other option to make room", () => {
  const options = { a: [1, 2], b: [2, 3], c: [1] };
  const { partners, crowds } = match(Object.keys(options), (item) => options[item]);
  expect([Object.fromEntries(partners), crowds]).toEqual([{ 1: "c", 2: "a", 3: "b" }, []]);
});

test("a full board of the largest size is judged", () => {
  const rows = Array.from({ length: 200 }, (_, row) => (row % 2 ? "OX" : "XO").repeat(100));
  expect(check(rows.join("\n")).problems.map(({ rule }) => rule)).toEqual(["tents-touch"]);
});

test.each([
  [{ rules: "easy" }, '"simple" or "classic"'],
  [{ tents: [{ row: 0, col: 0 }] }, "listed twice"],
  [{ tents: [{ row: 4, col: 0 }] }, "outside the board"],
  [{ rowCounts: [] }, "rowCounts must have 1"],
])("data with %j is refused", (settings, message) => {
  expect(() => check("O-", settings)).toThrow(message);
});
