import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatPuzzle } from "../../../src/engine/tents/format-puzzle.ts";
import { parsePuzzle } from "../../../src/engine/tents/parse-puzzle.ts";
import { blankPuzzle } from "../../../src/engine/tents/puzzle.ts";
import { cellsOf } from "../../support/tents-boards.js";

/** Sparse and wide enough for long runs of blanks and of missing counts. */
function puzzles(count, rules, kinds) {
  const side = fc.integer({ min: 1, max: 30 });
  const counts = (length) => fc.array(count, { minLength: length, maxLength: length });
  return fc.tuple(side, side).chain(([rows, cols]) => {
    const pieces = fc.dictionary(fc.nat(rows * cols - 1).map(String), fc.constantFrom(...kinds));
    return fc.tuple(counts(rows), counts(cols), pieces).map(([rowCounts, colCounts, kindAt]) => {
      const puzzle = { ...blankPuzzle(rows, cols, rules), rowCounts, colCounts };
      cellsOf(puzzle).forEach((cell, at) => kindAt[at] && (puzzle[kindAt[at]] ??= []).push(cell));
      return puzzle;
    });
  });
}

const missing = fc.constant(null);

test.each([
  ["course", puzzles(missing, "simple", ["trees", "tents"])],
  ["picture", puzzles(missing, "classic", ["trees", "tents"])],
  ["tatham", puzzles(fc.nat(255), "classic", ["trees", "tents", "grass"])],
  ["puzzlink", puzzles(fc.oneof(missing, fc.nat(255)), "classic", ["trees"])],
  ["puzzlink", puzzles(missing, "classic", ["trees"])],
])("%s text reads back as the same puzzle", async (format, arbitrary) => {
  const survives = (puzzle) => {
    expect(parsePuzzle(formatPuzzle(puzzle, format))).toEqual(puzzle);
  };
  await fc.assert(fc.property(arbitrary, survives));
});

test("each format looks as its readers expect", () => {
  const bare = { ...parsePuzzle("OX-\n---"), title: "Two\nlines" };
  const counted = { ...bare, rowCounts: [1, 0], colCounts: [0, 1, 0] };
  expect(formatPuzzle(bare, "course")).toBe("# Two lines\n2\n3\nX\nO\n0,0,O\n0,1,X");
  expect(formatPuzzle(bare, "picture")).toBe("O X -\n- - -");
  expect(formatPuzzle(counted, "tatham")).toBe("3x2:__!d,0,1,0,1,0");
  expect(formatPuzzle(counted, "puzzlink")).toBe("https://puzz.link/p?tents/3/2/010105");
});

test("a course file keeps its symbols, if it could be read with them", () => {
  const readBack = (tentSymbol) =>
    parsePuzzle(formatPuzzle({ ...parsePuzzle("OX"), tentSymbol, treeSymbol: "🌲" }, "course"));
  expect(readBack("^")).toMatchObject({ tentSymbol: "^", treeSymbol: "🌲" });
  expect(readBack("#")).toEqual({ ...parsePuzzle("OX"), rules: "simple" });
});

test.each([
  ["course", `cannot hold row and column counts. Use the format "puzzlink"`],
  ["picture", "cannot hold row and column counts"],
  ["tatham", "needs a count for every row and column"],
  ["pdf", `not "pdf"`],
])("%s is refused for a puzzle with some counts", (format, cause) => {
  const write = () => formatPuzzle({ ...parsePuzzle("O-"), rowCounts: [1] }, format);
  expect(write).toThrow(RangeError);
  expect(write).toThrow(cause);
});
