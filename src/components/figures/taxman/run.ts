import type { Sentence } from "../../../engine/sentence.ts";
import type { Taxman } from "../../../engine/taxman/taxman.ts";
import { byOperation, operationsBegun, type Run, type View } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawGame } from "../../views/taxman/draw-game.ts";
import type { TaxmanModel } from "../../views/taxman/model.ts";
import { drawTaxman } from "./draw.ts";
import { applyTaxmanStep, firstFrame } from "./frames.ts";
import type { insideOf } from "./inside.ts";
import {
  closeDemonstration,
  LOOKING_BACK,
  narrateTaxman,
  narrateTurn,
  written,
} from "./narrate.ts";
import { previewOf } from "./preview.ts";
import { recordGame, type ShownStep } from "./record.ts";
import { gameAfter, type TaxmanDisplay, type TaxmanScenario } from "./scenario.ts";

export const TAXMAN_METHODS = [
  "Taxman.playTurn",
  "Taxman.retireTax",
  "Taxman.finish",
  "Taxman.verdict",
];
export const FORGETFUL_METHODS = TAXMAN_METHODS.flatMap((name) =>
  name.endsWith("retireTax") ? [name, `Forgetful${name}`] : name,
);

const UNDER_WAY = /^turn\.(choose|divisors|tax|earn|pay|retire)$/;

/** What is fetched only for a reader who asks for it. Until it comes, the board is drawn. */
export interface TaxmanParts {
  insideOf?: typeof insideOf;
}

export function runTaxman(
  scenario: TaxmanScenario,
  display: TaxmanDisplay = { view: "board" },
  parts: TaxmanParts = {},
): Run {
  const { n, moves } = scenario;
  const { fields, steps } = recordGame(scenario);
  const starts = steps.flatMap(({ kind }, index) => (kind === "turn.choose" ? index : []));
  const operationEnds = starts.map((_, turn) => starts[turn + 1] ?? steps.length);
  const timeline = new Timeline(firstFrame(n), steps, applyTaxmanStep);

  const player = scenario.demonstration ? "The coach" : "You";
  const taxes = steps.flatMap((step) => (step.kind === "turn.tax" ? [step.members] : []));
  const turns = moves.map((pick, turn) => ({ pick, tax: taxes[turn] ?? [] }));

  let inside: ReturnType<typeof insideOf> | undefined;
  const games = new Map<number, Taxman>();
  function gameAt(turns: number): Taxman {
    const game = games.get(turns) ?? gameAfter({ ...scenario, moves: moves.slice(0, turns) });
    games.set(turns, game);
    return game;
  }

  function sentenceFor(step: ShownStep | undefined, frame: TaxmanModel): Sentence {
    if (scenario.demonstration && step?.kind === "game.verdict") return closeDemonstration(frame);
    return !step && display.isBehind?.() ? LOOKING_BACK : narrateTaxman(step, frame);
  }

  /** The game view shows whole turns, whatever step of one the position is at. */
  function viewAsGame(at: number): View {
    // With N = 1 the game has steps and no turn.
    const played = Math.min(operationsBegun(run, at), moves.length);
    const board = timeline.frameAt(
      played === moves.length ? steps.length : (operationEnds[played - 1] ?? 0),
    );
    const game = gameAt(played);
    const model = {
      board,
      player,
      turns: turns.slice(0, played),
      residual: game.isOver() ? [...game.getResidual()] : undefined,
      legal: new Set(game.legalChoices()),
    };
    return {
      sentence: narrateTurn(model),
      scene(width, pointed) {
        const preview =
          pointed && !model.residual && !display.isBehind?.()
            ? previewOf(game, Number(pointed))
            : undefined;
        const best = (scenario.demonstration ?? scenario.coached) ? undefined : display.best?.[n];
        return drawGame({ ...model, preview, best, hinted: display.hinted ?? [] }, width);
      },
    };
  }

  const run: Run = {
    length: steps.length,
    operationEnds,
    landmarks: moves.map((k, turn) => ({
      at: operationEnds[turn] ?? 0,
      label: `${turn + 1}. Took ${k}`,
    })),
    view(at) {
      if (display.view === "game") return viewAsGame(at);
      const step = steps[at - 1];
      const frame = timeline.frameAt(at);
      // The tiles keep their look until the turn under way has ended.
      const isMidTurn = UNDER_WAY.test(step?.kind ?? "");
      const game = gameAt(starts.filter((start) => start < at).length - Number(isMidTurn));
      return {
        sentence: sentenceFor(step, frame),
        line: step?.kind,
        dwell: 0.8,
        facts: () => ({
          tax: step?.kind === "turn.tax" ? written(step.members) : undefined,
          active: operationEnds.includes(at) ? written(frame.active) : undefined,
        }),
        scene(width, pointed) {
          if (display.view === "inside" && parts.insideOf)
            return (inside ??= parts.insideOf(fields, steps))(at, width);
          const canPreview = pointed && !isMidTurn && !display.isBehind?.();
          const preview = canPreview ? previewOf(game, Number(pointed)) : undefined;
          const legal = new Set(game.legalChoices());

          return drawTaxman(frame, width, legal, { preview, hinted: display.hinted, player });
        },
      };
    },
  };
  return scenario.byTurn ? byOperation(run) : run;
}
