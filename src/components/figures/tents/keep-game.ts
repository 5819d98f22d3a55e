import { count, shorten } from "../../../engine/wording.ts";
import { assertForm, Stored } from "../../browser/storage.ts";
import { pastOf } from "../../player/history.ts";
import { keepScenario } from "../../player/saving/keep-scenario.ts";
import type { Views } from "../../player/views.ts";
import { puzzleAfter } from "./board-after.ts";
import type { TentsGame } from "./game.ts";
import { connectPicker } from "./picker/connect-picker.ts";
import type { TentsScenario } from "./scenario.ts";

const ACTIONS = ["pitch", "strike", "grass", "mow", "tie", "check"];

/** The full game has a picker and views. A lesson's game is saved under its figure's name. */
export async function keepGame(game: TentsGame, views: Views): Promise<void> {
  const { figure } = game;
  const isOffered = figure.root.querySelector(".picker") && connectPicker(game);
  if (isOffered) views.remember(storedView());
  game.keeper = await keepScenario(figure, {
    name: isOffered ? "tents.game" : `game.${figure.name}`,
    write: ({ puzzle, moves }) => JSON.stringify({ puzzle, moves }),
    isSample: ({ puzzle, moves }) =>
      moves.every(({ action }) => action === "check") && (isOffered?.(puzzle) ?? true),
    loadReader: () => ({ read, describe, pastOf }),
  });
}

function read(text: string): TentsScenario {
  const { puzzle, moves } = JSON.parse(text) as TentsScenario;
  assertForm(moves.every(({ action }) => ACTIONS.includes(action)));
  puzzleAfter({ puzzle, moves });
  return { puzzle, moves };
}

function describe(scenario: TentsScenario): string {
  const { title, rows, cols, trees, tents } = puzzleAfter(scenario);
  const name = title === undefined ? "your own puzzle" : `“${shorten(title, 40)}”`;
  return `${name}, ${rows} × ${cols}, with ${count(trees.length, "tree")} and ${count(tents.length, "tent")}`;
}

function checkView(view: unknown): string {
  assertForm(view === "board" || view === "map");
  return view;
}

/** The view is kept apart from the game, so that choosing one in an idle tab changes no game. */
function storedView(): Stored<string> {
  const stored = new Stored("tents.view", 1, checkView);
  const inFormOne = new Stored("tents.game", 1, (game) =>
    checkView((game as { view: unknown }).view),
  ).read();
  if (inFormOne !== undefined && stored.read() === undefined) stored.write(inFormOne);
  return stored;
}
