import { LIMITS } from "../../../engine/limits.ts";
import { demand, Stored } from "../../browser/storage.ts";
import { gameAfter, type TaxmanScenario } from "./scenario.ts";

export const savedGame = new Stored<TaxmanScenario>("taxman.game", 1, (value) => {
  const { n, moves } = value as TaxmanScenario;
  demand(n <= LIMITS.taxmanOnPage && Array.isArray(moves));
  gameAfter({ n, moves });
  return { n, moves };
});

/** One entry for each N, so that games in two tabs cannot overwrite each other's scores. */
export function bestScore(n: number): Stored<number> {
  return new Stored(`taxman.best.${n}`, 1, (value) => {
    demand(typeof value === "number");
    return value;
  });
}

/** Saves a game of the reader's own, and its score if it is finished and their best. */
export function save(scenario: TaxmanScenario): void {
  if (scenario.demonstration) return;
  savedGame.write({ n: scenario.n, moves: scenario.moves });
  const game = gameAfter(scenario);
  const best = bestScore(scenario.n);
  const isRecord = game.isOver() && game.incomeTotal() > (best.read() ?? -1);
  if (isRecord) best.write(game.incomeTotal());
}
