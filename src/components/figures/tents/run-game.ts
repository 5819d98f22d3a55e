import { statusOf } from "../../../engine/tents/problems.ts";
import type { Hint } from "../../../solvers/tents/hint.ts";
import { operationsBegun, type Run } from "../../player/run.ts";
import { lineOf } from "../../replays/table/steps.ts";
import { nameOf } from "../../views/tents/cells.ts";
import { boardModelOf, unjudgedModelOf, type BoardModel } from "../../views/tents/model.ts";
import { boardAfter, puzzleAfter } from "./board-after.ts";
import type { BoardMap } from "./board-map.ts";
import { drawTents } from "./draw.ts";
import { narrateMove } from "./narrate.ts";
import { BEFORE_ANY_STEP, recordTents } from "./record.ts";
import type { runSolver } from "./run-solver.ts";
import type { TentsDisplay, TentsScenario } from "./scenario.ts";

/** The parts of the figure that a game fetches only when it needs them. */
export interface Parts {
  BoardMap?: typeof BoardMap;
  runSolver?: typeof runSolver;
}

export function runWith(parts: Parts, scenario: TentsScenario, display: TentsDisplay): Run {
  const { explanation } = scenario;
  return explanation && parts.runSolver
    ? parts.runSolver(puzzleAfter(scenario), explanation, display)
    : runGame(parts, scenario, display);
}

function runGame(parts: Parts, scenario: TentsScenario, display: TentsDisplay): Run {
  let boardMap: BoardMap | undefined;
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
      const { puzzle, report, ties } = boardAfter({ ...scenario, moves });
      const board =
        at === display.unjudgedAt
          ? unjudgedModelOf(puzzle)
          : { ...boardModelOf(puzzle, report), ties };
      const move = moves.at(-1);
      const isBoardAlone = display.view === "board";
      // A lesson may step through a check on the board alone. A game gives only its answer.
      const isAnswered =
        operationEnds.includes(at) && (move?.action !== "check" || display.isGame === true);
      const isPlain = move === undefined || "cells" in move || (isBoardAlone && isAnswered);
      const needsMap = !isBoardAlone || !isPlain;
      const map =
        needsMap && parts.BoardMap ? (boardMap ??= new parts.BoardMap(table)).at(step) : undefined;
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
        sentence: isPlain || !map ? narrateMove(move, board.report) : map.sentence,
        line: boardStep?.kind ?? lineOf(step.table),
        dwell: boardStep && !isLookup ? 0.7 : 0.4,
        facts: () => ({
          probes:
            isLookup && steps[at]?.board?.kind !== "board.lookup" ? lookups.length : undefined,
          status: boardStep?.kind === "check.done" ? statusOf(boardStep.problems) : undefined,
        }),
        scene: (width) =>
          drawTents(pointOut({ ...board, ...marks }, display), display, width, {
            map: isBoardAlone ? undefined : map,
            latest: move && "cell" in move ? move.cell : undefined,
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
