import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hasCounts } from "../../../src/engine/tents/puzzle.ts";
import { generateTents } from "../../../src/solvers/tents/generator/generate-tents.ts";
import { gradeTents } from "../../../src/solvers/tents/grade.ts";
import { solveTents } from "../../../src/solvers/tents/solve-tents.ts";
import { allSolutions } from "../../support/tents-boards.js";

const SIZES = [
  [3, 5],
  [6, 3],
  [4, 4],
  [5, 5],
  [8, 8],
  [3, 50],
  [12, 20],
  [30, 30],
];

test.each(SIZES.flatMap((size) => ["easy", "tricky"].map((level) => [...size, level])))(
  "a %i × %i %s puzzle has one solution, that grade and about one tree to five cells",
  (rows, cols, difficulty) => {
    for (const seed of [1, 2, "three"]) {
      const puzzle = generateTents({ rows, cols, difficulty, seed });
      expect(puzzle).toMatchObject({ rows, cols, rules: "classic", tents: [] });
      expect([...puzzle.rowCounts, ...puzzle.colCounts]).not.toContain(null);
      expect(Math.abs(puzzle.trees.length - (rows * cols) / 5)).toBeLessThanOrEqual(1);
      expect([solveTents(puzzle).solutions, gradeTents(puzzle)]).toEqual([1, difficulty]);
      if (rows * cols <= 25) expect(allSolutions(puzzle)).toHaveLength(1);
    }
  },
);

test("every size from 1 × 2 gives an easy puzzle and a solvable simple one", async () => {
  const side = fc.integer({ min: 1, max: 12 });
  const works = (rows, cols, seed) => {
    fc.pre(rows * cols > 1);
    expect(gradeTents(generateTents({ rows, cols, seed }))).toBe("easy");
    const simple = generateTents({ rows, cols, seed, rules: "simple" });
    expect([simple.rules, hasCounts(simple)]).toEqual(["simple", false]);
    expect(solveTents(simple).solutions).toBeGreaterThan(0);
  };
  await fc.assert(fc.property(side, side, fc.integer(), works));
});

test("a seed fixes the puzzle, whether it is typed or a number", () => {
  const make = (seed) => generateTents({ rows: 10, cols: 10, seed });
  expect(make(7)).toEqual(make("7"));
  expect(make(7)).not.toEqual(make(8));
  expect(make(undefined)).not.toEqual(make(undefined));
});

test.each([
  [{ rows: 51, cols: 5 }, "up to 50 × 50"],
  [{ rows: 0, cols: 5 }, "The number of rows must be"],
  [{ rows: 5, cols: 2.5 }, "The number of columns must be"],
  [undefined, "The number of rows must be"],
  [{ rows: 1, cols: 1 }, "no room for a tree and its tent"],
  [{ rows: 3, cols: 4, difficulty: "tricky" }, "too small for a tricky puzzle"],
  [{ rows: 40, cols: 2, difficulty: "tricky" }, "too small for a tricky puzzle"],
  [{ rows: 5, cols: 5, difficulty: "hard" }, `"easy" or "tricky", not "hard"`],
  [{ rows: 5, cols: 5, rules: "mine" }, `"simple" or "classic", not "mine"`],
  [{ rows: 5, cols: 5, seed: NaN }, "The seed is a number or a string"],
])("%j is refused", (options, cause) => {
  expect(() => generateTents(options)).toThrow(RangeError);
  expect(() => generateTents(options)).toThrow(cause);
});
