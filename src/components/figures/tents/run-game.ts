import { statusOf } from "../../../engine/tents/problems.ts";
import type { Hint } from "../../../solvers/tents/hint.ts";
import { operationsBegun, type Run } from "../../player/run.ts";
import { lineOf } from "../../replays/table/steps.ts";
import { nameOf } from "../../views/tents/cells.ts";
import { boardModelOf, unjudgedModelOf, type BoardModel } from "../../views/tents/model.ts";
import { drawTents } from "./draw.ts";
import { narrateGameStep, narrateMove } from "./narrate.ts";
import { BEFORE_ANY_STEP, recordTents } from "./record.ts";
import { puzzleAfter, type TentsDisplay, type TentsScenario } from "./scenario.ts";

export function runGame(scenario: TentsScenario, display: TentsDisplay): Run {
  const { steps, operationEnds, table } = recordTents(scenario);

  const run: Run = {
    length: steps.length,
    operationEnds,
    landmarks: steps.flatMap(({ board }, index) =>
      board?.kind === "check.done" ? { at: index + 1, label: "Checked" } : [],
    ),
    view(at) {
      const step = steps[at - 1] ?? BEFORE_ANY_STEP;
      const { subject, lookups, board: boardStep } = step;
      // The board answers a click at once, while its map is still stepping through the move.
      const moves = scenario.moves.slice(0, operationsBegun(run, at));
      const puzzle = puzzleAfter({ ...scenario, moves });
      const board = at === display.unjudgedAt ? unjudgedModelOf(puzzle) : boardModelOf(puzzle);
      const model = table.modelAt(step.tablePosition);
      if (!step.isTableAtWork) model.activeKey = undefined;
      const move = moves.at(-1);
      const isNote = move === undefined || "cells" in move;
      const isPlain =
        isNote ||
        (display.view === "board" && move.action !== "check" && operationEnds.includes(at));
      const marks = isPlain
        ? {}
        : {
            subjects: subject && [subject],
            evidence: lookups.map(({ cell }) => cell),
            lookup: lookups.at(-1),
            trialPairs: boardStep?.kind === "check.pairing" ? boardStep.pairs : undefined,
          };
      const isLookup = boardStep?.kind === "board.lookup";
      return {
        sentence: isPlain ? narrateMove(move, board.report) : narrateGameStep(step, model),
        line: boardStep?.kind ?? lineOf(step.table),
        dwell: boardStep && !isLookup ? 0.7 : 0.4,
        facts: () => ({
          probes:
            isLookup && steps[at]?.board?.kind !== "board.lookup" ? lookups.length : undefined,
          status: boardStep?.kind === "check.done" ? statusOf(boardStep.problems) : undefined,
        }),
        scene: (width) =>
          drawTents(pointOut({ ...board, ...marks }, display), display, width, {
            map: display.view === "board" ? undefined : { model, extent: table.extent },
          }),
      };
    },
  };
  return run;
}

/** A drag or a hint takes the place of whatever the step was pointing out. */
function pointOut(board: BoardModel, { pairings, hint, dragged }: TentsDisplay): BoardModel {
  const shown = { ...board, showsPairs: pairings };
  if (dragged) return { ...shown, subjects: dragged };
  if (!hint) return shown;
  return {
    ...shown,
    subjects: [...hint.tents, ...hint.grass],
    advice: adviceOf(hint),
    evidence: hint.because,
    line: hint.line,
    lookup: undefined,
  };
}

function adviceOf({ kind, tents, grass }: Hint): BoardModel["advice"] {
  // The other kinds point at what should be taken away.
  if (kind !== "deduction" && kind !== "search") return undefined;
  return new Map<string, "tent" | "grass">([
    ...tents.map((cell) => [nameOf(cell), "tent"] as const),
    ...grass.map((cell) => [nameOf(cell), "grass"] as const),
  ]);
}
