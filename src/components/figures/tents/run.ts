import { FIRST_CAPACITY } from "../../../engine/hashing/hash-table.ts";
import { boardOf, checkPuzzle } from "../../../engine/tents/check-puzzle.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { operationsBegun, type Run } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { frameAfter } from "../hash-table/frames.ts";
import { pictureOf } from "../hash-table/picture.ts";
import { planTable } from "../hash-table/plan.ts";
import { drawTents } from "./draw.ts";
import { applyBeat, type TentsFrame } from "./frames.ts";
import { perform, type TentsScenario } from "./moves.ts";
import { narrateTents } from "./narrate.ts";
import { recordTents } from "./record.ts";

export const TENTS_METHODS = [
  "TentTree.set",
  "TentTree.removeTent",
  "TentTree.posHasNbr",
  "TentTree.posTouching",
  "TentTree.holds",
  "Referee.findProblems",
  "Referee.checkSpacing",
  "Referee.checkTents",
  "Referee.checkTrees",
  "Referee.checkPairing",
  "HashTable.add",
  "HashTable.indexFor",
  "SimpleList.indexOf",
  "HashTable.isCrowded",
  "HashTable.grow",
  "HashTable.nextCapacity",
  "HashTable.nextPrime",
  "HashTable.moveTo",
  "HashTable.remove",
  "SimpleList.remove",
];

/** The puzzle with its tents as these moves leave them. */
export function puzzleAfter({ puzzle, moves }: TentsScenario): Puzzle {
  const board = boardOf(puzzle);
  for (const move of moves) if (move.action !== "check") perform(board, move);
  return { ...puzzle, tents: board.positionsOf(board.getTentSymbol()) };
}

export function runTents(scenario: TentsScenario): Run {
  const { setup, beats, rests, items } = recordTents(scenario);
  const table = frameAfter(setup, FIRST_CAPACITY, items.length);
  const plan = planTable(
    table,
    beats.flatMap((beat) => beat.table),
    items,
  );
  const timeline = new Timeline<(typeof beats)[number], TentsFrame>(
    { table, probes: [], pairs: [] },
    beats,
    applyBeat,
  );
  const run: Run = {
    length: beats.length,
    rests,
    landmarks: beats.flatMap(({ board }, index) =>
      board?.kind === "check.done" ? { at: index + 1, label: "Checked" } : [],
    ),
    view(at) {
      const beat = beats[at - 1];
      const frame = timeline.frameAt(at);
      // The board answers a click at once, while its map is still stepping through the move.
      const puzzle = puzzleAfter({
        ...scenario,
        moves: scenario.moves.slice(0, operationsBegun(run, at)),
      });
      const picture = {
        puzzle,
        report: checkPuzzle(puzzle),
        frame,
        table: pictureOf(frame.table, items),
      };
      return {
        sentence: narrateTents(beat, picture.table),
        line: (beat?.board ?? beat?.table[0])?.kind,
        dwell: beat?.board && beat.board.kind !== "board.probe" ? 0.7 : 0.4,
        scene: (width) => drawTents(picture, plan, width),
      };
    },
  };
  return run;
}
