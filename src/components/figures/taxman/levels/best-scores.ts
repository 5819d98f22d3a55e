import { assertForm, Stored } from "../../../browser/storage.ts";
import { Figure } from "../../../player/figure.ts";
import { gameAfter, type TaxmanScenario } from "../scenario.ts";

/** One entry for each N, so that games in two tabs cannot overwrite each other's scores. */
export function bestScore(n: number): Stored<number> {
  return new Stored(`taxman.best.${n}`, 1, (value) => {
    assertForm(typeof value === "number");
    return value;
  });
}

export function recordBestScores({ scenarios }: Figure<TaxmanScenario>): void {
  scenarios.onOwnChange((scenario, isNewWork) => {
    // A game that arrives finished, as from a link, was not played here.
    if (isNewWork && scenario.moves.length > 1) return;
    const [game, best] = [gameAfter(scenario), bestScore(scenario.n)];
    if (game.isOver() && !scenario.coached && game.incomeTotal() > (best.read() ?? -1))
      best.write(game.incomeTotal());
  });
}
