import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import { Taxman } from "../../../engine/taxman/taxman.ts";
import type { Run } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawTaxman } from "./draw.ts";
import { applyTaxmanStep, firstFrame } from "./frames.ts";
import { narrateTaxman } from "./narrate.ts";
import { previewOf } from "./preview.ts";

export interface TaxmanScenario {
  n: number;
  moves: number[];
}

export const TAXMAN_METHODS = ["Taxman.playTurn", "Taxman.finish", "Taxman.verdict"];

/** The game after these moves. Throws a RangeError at an illegal one. */
export function gameAfter({ n, moves }: TaxmanScenario): Taxman {
  const game = new Taxman(n);
  for (const k of moves) play(game, k);
  return game;
}

function play(game: Taxman, k: number): void {
  const choice = game.choose(k);
  if (!choice.legal) throw new RangeError(choice.message);
}

export function runTaxman({ n, moves }: TaxmanScenario): Run {
  const steps: TaxmanStep[] = [];
  const game = new Taxman(n, { observer: (step) => steps.push(step) });
  const rests = moves.map((k) => {
    play(game, k);
    game.verdict();
    return steps.length;
  });
  // With N = 1, the game is over before any move.
  if (moves.length === 0) game.verdict();

  const timeline = new Timeline(firstFrame(n), steps, applyTaxmanStep);
  return {
    length: steps.length,
    rests,
    landmarks: moves.map((k, turn) => ({ at: rests[turn] ?? 0, label: `Took ${k}` })),
    view(at) {
      const step = steps[at - 1];
      const frame = timeline.frameAt(at);
      const after = (turns: number) => gameAfter({ n, moves: moves.slice(0, turns) });
      const turnsBegun = steps.slice(0, at).filter(({ kind }) => kind === "turn.choose").length;
      const ahead = after(turnsBegun);
      // A pick follows the turn under way, but the tiles keep their look until that has ended.
      const isMidTurn = frame.choice !== undefined && frame.active.includes(frame.choice);
      const legal = new Set((isMidTurn ? after(turnsBegun - 1) : ahead).legalChoices());
      return {
        sentence: narrateTaxman(step, frame),
        line: step?.kind,
        dwell: 0.8,
        scene: (width, pointed) =>
          drawTaxman(
            frame,
            width,
            legal,
            pointed && !isMidTurn ? previewOf(ahead, Number(pointed)) : undefined,
          ),
      };
    },
  };
}
