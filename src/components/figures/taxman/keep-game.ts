import { withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { count } from "../../../engine/wording.ts";
import { assertForm, onStorageChange, Stored } from "../../browser/storage.ts";
import type { Figure } from "../../player/figure.ts";
import { pastOf } from "../../player/history.ts";
import { keepScenario } from "../../player/saving/keep-scenario.ts";
import { gameAfter, type TaxmanScenario } from "./scenario.ts";

/** The full game has best scores. A lesson's game is saved under its figure's name. */
export async function keepGame(figure: Figure<TaxmanScenario>): Promise<void> {
  const record = figure.root.querySelector(".record");
  await keepScenario(figure, {
    name: record ? "taxman.game" : `game.${figure.name}`,
    write: ({ n, moves, coached }) => JSON.stringify({ n, moves, coached }),
    isSample: ({ moves }) => moves.length === 0,
    loadReader: () => ({ read, describe, pastOf }),
  });
  if (record) keepBestScores(figure, record);
}

function read(text: string): TaxmanScenario {
  const { n, moves, coached } = JSON.parse(text) as TaxmanScenario;
  assertForm(n <= LIMITS.taxmanOnPage && Array.isArray(moves));
  gameAfter({ n, moves });
  return { n, moves, coached };
}

function describe(scenario: TaxmanScenario): string {
  const game = gameAfter(scenario);
  const progress = game.isOver() ? "finished" : `after ${count(scenario.moves.length, "pick")}`;
  return `a game of ${withCommas(scenario.n)}, ${progress}, with an income of ${withCommas(game.incomeTotal())}`;
}

/** One entry for each N, so that games in two tabs cannot overwrite each other's scores. */
function bestScore(n: number): Stored<number> {
  return new Stored(`taxman.best.${n}`, 1, (value) => {
    assertForm(typeof value === "number");
    return value;
  });
}

function keepBestScores({ scenarios }: Figure<TaxmanScenario>, record: Element): void {
  function show(): void {
    const { n } = scenarios.shown;
    const best = bestScore(n).read();
    record.textContent = best === undefined ? "" : `Your best on ${n}: ${withCommas(best)}`;
  }

  scenarios.onOwnChange((scenario, isNewWork) => {
    // A game that arrives finished, as from a link, was not played here.
    if (isNewWork && scenario.moves.length > 1) return;
    const [game, best] = [gameAfter(scenario), bestScore(scenario.n)];
    if (game.isOver() && !scenario.coached && game.incomeTotal() > (best.read() ?? -1))
      best.write(game.incomeTotal());
  });
  scenarios.onShow(show);
  onStorageChange(show);
}
