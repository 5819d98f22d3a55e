import { withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { count } from "../../../engine/wording.ts";
import { assertForm, Stored } from "../../browser/storage.ts";
import { pastOf } from "../../player/history.ts";
import { keepScenario } from "../../player/saving/keep-scenario.ts";
import { Views } from "../../player/views.ts";
import { TaxmanGame } from "./game.ts";
import { connectLevels } from "./levels/connect-levels.ts";
import { gameAfter, type TaxmanScenario } from "./scenario.ts";

/** The full game has levels and best scores. A lesson's game is saved under its figure's name. */
export async function keepGame(game: TaxmanGame, views: Views): Promise<void> {
  const { figure } = game;
  const isFull = figure.root.querySelector(".ladder") !== null;
  if (isFull) views.remember(new Stored("taxman.view", 1, checkView));
  await keepScenario(figure, {
    name: isFull ? "taxman.game" : `game.${figure.name}`,
    write: ({ n, moves, coached }) => JSON.stringify({ n, moves, coached }),
    isSample: ({ moves }) => moves.length === 0,
    loadReader: () => ({ read, describe, pastOf }),
  });
  if (isFull) connectLevels(game);
}

function checkView(view: unknown): string {
  assertForm(view === "game" || view === "board" || view === "inside");
  return view;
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
