import * as fc from "fast-check";
import { expect, test } from "vitest";
import { boardAfter } from "../../../src/components/figures/tents/board-after.ts";
import { cellNamed, dragMove, tieAt } from "../../../src/components/figures/tents/choices.ts";
import { readLibrary } from "../../../src/components/figures/tents/library.ts";
import { dailyTitle } from "../../../src/components/figures/tents/picker/daily.ts";
import {
  runTents,
  SOLVER_METHODS,
  TENTS_METHODS,
} from "../../../src/components/figures/tents/run.ts";
import { parsePuzzle } from "../../../src/index.ts";
import { explainTents } from "../../../src/solvers/tents/explain.ts";
import { solveTents } from "../../../src/solvers/tents/solve-tents.ts";
import { boxesOf, expectSoundRun, storyOf } from "../../support/figures.js";

const library = readLibrary();
const small = [...library].filter(([, { rows, cols }]) => rows <= 6 && cols <= 6);

test.each(small)("%s can be solved, and is drawn soundly on the way", (_, puzzle) => {
  const pitches = solveTents(puzzle).tents.map((cell) => ({ action: "pitch", cell }));
  const moves = [pitches[0], { ...pitches[0], action: "strike" }, ...pitches, { action: "check" }];
  const run = runTents({ puzzle, moves });
  expect(storyOf(run).at(-1)).toContain("returns 1: solved");
  expectSoundRun(
    run,
    TENTS_METHODS,
    [/^</, /^item \d/, /^bucket \d/],
    [...run.operationEnds, ...run.operationEnds.map((at) => at - 2)],
  );
});

test("a corner tent takes three probes to clear", () => {
  const moves = [{ action: "pitch", cell: { row: 0, col: 0 } }, { action: "check" }];
  const story = storyOf(runTents({ puzzle: library.get("handout"), moves }));
  expect(story.slice(7, 12).map((sentence) => sentence.split("?")[0])).toEqual([
    "Does another tent touch the one at <0,0>",
    "Is there a tent at <0,1>",
    "Is there a tent at <1,1>",
    "Is there a tent at <1,0>",
    "Is a tree beside the tent at <0,0>",
  ]);
});

test.each(["https://puzz.link/p?tents/5/5/h1h1h2gc0314", "3x3:aea,1,0,1,1,0,1"])(
  "the solver's picture of %s is a solved board at each solution",
  (text) => {
    const puzzle = parsePuzzle(text);
    const explanation = explainTents(puzzle);
    const run = runTents({ puzzle, moves: [], explanation });
    expect(explanation.solutions).toBeGreaterThan(0);
    const solved = run.landmarks.filter(({ label }) => label === "A solution");
    expect(solved.map(({ at }) => run.view(at).scene(340).description.endsWith("solved."))).toEqual(
      Array(explanation.solutions).fill(true),
    );
    expectSoundRun(run, SOLVER_METHODS, [/^</, /^count /]);
  },
);

test("the largest shipped board is shown whole on a laptop, and in cells for a finger on a phone", () => {
  const puzzle = [...library.values()].at(-1);
  const run = runTents({ puzzle, moves: [] }, { view: "board", isGame: true });
  const shown = (width, pattern) => boxesOf(run.view(0).scene(width), pattern);
  expect([shown(660, /^</).length, shown(660, /^count /).length]).toEqual([15 * 15, 30]);
  expect(shown(340, /^</).length).toBeLessThan(15 * 15);
  expect(shown(340, /^</)[0].width).toBeGreaterThan(42);
  expectSoundRun(run, [], [/^count /]);
});

test("a board at the limit is shown a part at a time, as far as its last cell", () => {
  const run = runTents(
    { puzzle: parsePuzzle("200 200\n199,199,O"), moves: [] },
    { view: "board", camera: { row: 500, col: 500 } },
  );
  expect(boxesOf(run.view(0).scene(660), /^</).at(-1).key).toBe("<199,199>");
});

test("a drag keeps to one line, spares trees and tents, and clears grass if it starts on some", () => {
  const puzzle = { ...parsePuzzle("-OX--\n-----"), grass: [{ row: 0, col: 4 }] };
  const drag = (from, to) => dragMove(puzzle, cellNamed(from), cellNamed(to));
  expect(drag("0,0", "1,4")).toEqual({ action: "grass", cells: ["0,0", "0,3"].map(cellNamed) });
  expect(drag("0,4", "0,0")).toEqual({ action: "mow", cells: [cellNamed("0,4")] });
});

test("a tent is tied to each tree beside it in turn, and then to none", () => {
  const puzzle = parsePuzzle("OXO");
  const moves = [];
  const tiedTo = [0, 1, 2].map(() => {
    moves.push(tieAt(puzzle, boardAfter({ puzzle, moves }).ties, cellNamed("0,1")));
    return boardAfter({ puzzle, moves }).ties.map(([tree]) => tree.col);
  });
  expect(tiedTo.flat().sort()).toEqual([0, 2]);
  expect(tiedTo.at(-1)).toEqual([]);
});

test("a tree has one tent tied to it, and a tie goes with its tent", () => {
  const puzzle = parsePuzzle("XOX");
  const moves = ["0,0", "0,2"].map((tent) => dragMove(puzzle, cellNamed("0,1"), cellNamed(tent)));
  expect(boardAfter({ puzzle, moves }).ties).toEqual([["0,1", "0,2"].map(cellNamed)]);
  moves.push({ action: "strike", cell: cellNamed("0,2") });
  expect(boardAfter({ puzzle, moves }).ties).toEqual([]);
});

test("a game that carries on from earlier moves is the same as one played afresh", async () => {
  const puzzle = library.get("birch-hollow");
  const move = fc.oneof(
    fc.record({
      action: fc.constantFrom("pitch", "strike"),
      cell: fc.record({ row: fc.nat(4), col: fc.nat(4) }),
    }),
    fc.constant({ action: "check" }),
  );
  const endOf = (run) => [run.length, storyOf(run).at(-1), run.view(run.length).scene(660).marks];
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 4 }), fc.nat(4), (moves, turns) => {
      runTents({ puzzle, moves: moves.slice(0, turns) }).view(0);
      expect(endOf(runTents({ puzzle, moves }))).toEqual(
        endOf(runTents({ puzzle: { ...puzzle }, moves })),
      );
    }),
    { numRuns: 25 },
  );
});

test("the puzzle of the day goes by the reader's own date", () => {
  expect(dailyTitle(new Date(2027, 0, 5, 23, 59))).toBe("Puzzle of 2027-01-05");
});
