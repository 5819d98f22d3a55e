import { expect, test } from "vitest";
import { readLibrary } from "../../../src/components/figures/tents/library.ts";
import { runTents, TENTS_METHODS } from "../../../src/components/figures/tents/run.ts";
import { solveTents } from "../../../src/engine/tents/solver/solve-tents.ts";
import { expectSoundRun, storyOf } from "../../support/figures.js";

const library = readLibrary();
const small = [...library].filter(([, { rows, cols }]) => rows <= 6 && cols <= 6);

test.each(small)("%s can be solved, and is drawn soundly on the way", (_, puzzle) => {
  const pitches = solveTents(puzzle).tents.map((cell) => ({ action: "pitch", cell }));
  const moves = [pitches[0], { ...pitches[0], action: "strike" }, ...pitches, { action: "check" }];
  const run = runTents({ puzzle, moves });
  expect(storyOf(run).at(-1)).toContain("returns 1: solved");
  expectSoundRun(run, TENTS_METHODS, /^(<|item \d|bucket \d)/);
});

test("a corner tent takes three probes to clear", () => {
  const moves = [{ action: "pitch", cell: { row: 0, col: 0 } }, { action: "check" }];
  const story = storyOf(runTents({ puzzle: library.get("handout"), moves }));
  expect(story.slice(7, 12).map((sentence) => sentence.split("?")[0])).toEqual([
    "Does another tent touch the one at <0,0>",
    "Is there a tent at <0,1>",
    "Is there a tent at <1,1>",
    "Is there a tent at <1,0>",
    "Has the tent at <0,0> a tree beside it",
  ]);
});
