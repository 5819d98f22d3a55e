import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/engine/random.ts";
import { checkPuzzle } from "../../../src/engine/tents/check-puzzle.ts";
import { parsePuzzle } from "../../../src/engine/tents/parse-puzzle.ts";
import { blankPuzzle } from "../../../src/engine/tents/puzzle.ts";
import { Board } from "../../../src/solvers/tents/board.ts";
import { Deadline } from "../../../src/solvers/tents/deadline.ts";
import { generateTents } from "../../../src/solvers/tents/generator/generate-tents.ts";
import { Layout } from "../../../src/solvers/tents/generator/layout.ts";
import { ClauseSolver } from "../../../src/solvers/tents/learning/clause-solver.ts";
import { searchByLearning } from "../../../src/solvers/tents/learning/search-by-learning.ts";
import { solveTents, TimeLimitError } from "../../../src/solvers/tents/solve-tents.ts";
import { allSolutions, keys, smallPuzzles } from "../../support/tents-boards.js";

test("both searches agree with brute force", async () => {
  const agrees = (puzzle) => {
    const all = allSolutions(puzzle);
    const { solutions, tents } = solveTents(puzzle);
    expect(solutions).toBe(Math.min(all.length, 2));
    expect(all.length > 0 ? all : [keys(puzzle.tents)]).toContainEqual(keys(tents));

    const learnt = searchByLearning(new Board(puzzle), [], new Deadline({})).map(keys);
    expect(new Set(learnt.map(String)).size).toBe(solutions);
    for (const solution of learnt) expect(all).toContainEqual(solution);
  };
  await fc.assert(fc.property(smallPuzzles, agrees), { numRuns: 1000 });
});

test("tents that meet every count but cannot pair off are no solution", () => {
  expect(solveTents(parsePuzzle("4x4:bgd_,0,1,0,2,2,0,1,0")).solutions).toBe(0);
});

test("two pairings of the same tents are one solution", () => {
  const ring = parsePuzzle("XOX\nO-O\nXOX");
  expect(solveTents(ring)).toEqual({ solutions: 1, tents: ring.tents });
});

test("grass is ignored, and the puzzle is left as it was", () => {
  const puzzle = { ...parsePuzzle("O-"), grass: [{ row: 0, col: 1 }] };
  const copy = structuredClone(puzzle);
  expect(solveTents(puzzle)).toEqual({ solutions: 1, tents: puzzle.grass });
  expect(puzzle).toEqual(copy);
});

test.each(["classic", "simple"])("a 50 × 50 %s board with no counts is solved", (rules) => {
  const puzzle = { ...generateTents({ rows: 50, cols: 50, rules: "simple", seed: 1 }), rules };
  const { solutions, tents } = solveTents(puzzle);
  expect(solutions).toBe(2);
  expect(checkPuzzle({ ...puzzle, tents }).status).toBe("solved");
});

test.each([1, 2, 3])("a large random board, where deductions stall, is solved (%i)", (seed) => {
  const layout = new Layout(30, 30);
  layout.fill(150, new Random(seed));
  const puzzle = layout.toPuzzle("classic");
  expect(checkPuzzle({ ...puzzle, tents: solveTents(puzzle).tents }).status).toBe("solved");
});

describe("the clause solver seats pigeons in holes, one to a hole", () => {
  test.each([
    [8, 8, true],
    [8, 7, false],
  ])("%i in %i: %s", (pigeons, holes, isPossible) => {
    const solver = new ClauseSolver();
    const seats = Array.from({ length: pigeons }, () =>
      Array.from({ length: holes }, () => solver.ask()),
    );
    for (const choices of seats) solver.requireAny(choices);
    for (let hole = 0; hole < holes; hole++) {
      const sitters = seats.map((choices) => choices[hole]);
      solver.requireAtMost(1, sitters);
    }
    expect(solver.solve(new Deadline({}))).toBe(isPossible);
  });
});

test("running out of time is an error, not an answer", () => {
  expect(() => solveTents(parsePuzzle("-O-"), { milliseconds: 0 })).toThrow(TimeLimitError);
});

test.each([
  [blankPuzzle(51, 5, "classic"), {}, "up to 50 × 50, and this one is 51 × 5"],
  [blankPuzzle(300, 300, "classic"), {}, "up to 50 × 50"],
  ["O-", {}, "use parsePuzzle"],
  [undefined, {}, "A puzzle is an object"],
  [{ ...blankPuzzle(2, 2, "classic"), trees: [{ row: 2, col: 0 }] }, {}, "outside the board"],
  [{ ...blankPuzzle(2, 2, "classic"), rowCounts: [1] }, {}, "rowCounts must have 2 entries"],
  [blankPuzzle(2, 2, "fancy"), {}, `not "fancy"`],
  [blankPuzzle(2, 2, "classic"), { milliseconds: -1 }, "milliseconds must be"],
])("bad input %# is refused with its cause", (puzzle, options, cause) => {
  expect(() => solveTents(puzzle, options)).toThrow(RangeError);
  expect(() => solveTents(puzzle, options)).toThrow(cause);
});
