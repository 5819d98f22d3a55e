import { FIRST_CAPACITY } from "../../../engine/hashing/hash-table.ts";
import { statusOf } from "../../../engine/tents/problems.ts";
import type { Hint } from "../../../solvers/tents/hint.ts";
import { operationsBegun, type Run } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { frameAfter } from "../../replays/table/frames.ts";
import { pictureOf } from "../../views/chains/model.ts";
import { planTable } from "../../replays/table/extent.ts";
import { boardPictureOf, unjudgedPictureOf, type BoardPicture } from "../../views/tents/model.ts";
import { drawTents } from "./draw.ts";
import { applyBeat, type TentsFrame } from "./frames.ts";
import { narrateBeat, narrateMove } from "./narrate.ts";
import { recordTents, type Beat } from "./record.ts";
import { nameOf, puzzleAfter, type TentsDisplay, type TentsScenario } from "./scenario.ts";

export function runGame(scenario: TentsScenario, display: TentsDisplay): Run {
  const { setup, beats, rests, items } = recordTents(scenario);
  const table = frameAfter(setup, FIRST_CAPACITY, items.length);
  const plan = planTable(
    table,
    beats.flatMap((beat) => beat.table),
    items,
  );
  const timeline = new Timeline<Beat, TentsFrame>({ table, probes: [] }, beats, applyBeat);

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
      const moves = scenario.moves.slice(0, operationsBegun(run, at));
      const puzzle = puzzleAfter({ ...scenario, moves });
      const board = at === display.unjudgedAt ? unjudgedPictureOf(puzzle) : boardPictureOf(puzzle);
      const picture = pictureOf(frame.table, items);
      const move = moves.at(-1);
      const isNote = move === undefined || "cells" in move;
      const isPlain =
        isNote || (display.view === "board" && move.action !== "check" && rests.includes(at));
      const marks = isPlain
        ? {}
        : {
            subjects: frame.subject && [frame.subject],
            evidence: frame.probes.map(({ cell }) => cell),
            probe: frame.probes.at(-1),
            trialPairs: beat?.board?.kind === "check.pairing" ? beat.board.pairs : undefined,
          };
      return {
        sentence: isPlain || !beat ? narrateMove(move, board.report) : narrateBeat(beat, picture),
        line: (beat?.board ?? beat?.table[0])?.kind,
        dwell: beat?.board && beat.board.kind !== "board.probe" ? 0.7 : 0.4,
        facts: () => ({
          probes:
            beat?.board?.kind === "board.probe" && beats[at]?.board?.kind !== "board.probe"
              ? frame.probes.length
              : undefined,
          status: beat?.board?.kind === "check.done" ? statusOf(beat.board.problems) : undefined,
        }),
        scene: (width) =>
          drawTents(pointOut({ ...board, ...marks }, display), display, width, {
            map: display.view === "board" ? undefined : { picture, plan },
          }),
      };
    },
  };
  return run;
}

/** A drag or a hint takes the place of whatever the step was pointing out. */
function pointOut(board: BoardPicture, { pairings, hint, dragged }: TentsDisplay): BoardPicture {
  const shown = { ...board, showsPairs: pairings };
  if (dragged) return { ...shown, subjects: dragged };
  if (!hint) return shown;
  return {
    ...shown,
    subjects: [...hint.tents, ...hint.grass],
    advice: adviceOf(hint),
    evidence: hint.because,
    line: hint.line,
    probe: undefined,
  };
}

function adviceOf({ kind, tents, grass }: Hint): BoardPicture["advice"] {
  // The other kinds point at what should be taken away.
  if (kind !== "deduction" && kind !== "search") return undefined;
  return new Map<string, "tent" | "grass">([
    ...tents.map((cell) => [nameOf(cell), "tent"] as const),
    ...grass.map((cell) => [nameOf(cell), "grass"] as const),
  ]);
}
