import { statesOf } from "../../player/history.ts";
import { demand, Stored } from "../../browser/storage.ts";
import { puzzleAfter, type TentsScenario } from "./scenario.ts";

const ACTIONS = ["pitch", "strike", "grass", "mow", "check"];

type SavedGame = TentsScenario & { view: string };

function checkGame(value: unknown): SavedGame {
  const { puzzle, moves, view } = value as TentsScenario & { view: unknown };
  demand(
    moves.every(({ action }) => ACTIONS.includes(action)) && (view === "board" || view === "map"),
  );
  puzzleAfter({ puzzle, moves });
  return { puzzle, moves, view };
}

const current = new Stored("tents.game", 1, checkGame);
const previous = new Stored("tents.previous", 1, checkGame);

/** A game that was under way is kept when another takes its place. */
export function saveGame(game: SavedGame): void {
  const old = game.moves.length === 0 ? current.read() : undefined;
  if (old && old.moves.length > 0 && JSON.stringify(old.puzzle) !== JSON.stringify(game.puzzle))
    previous.write(old);
  current.write(game);
}

/** The saved game's view, and every state that Undo should lead back through. */
export function loadGame(): { view: string; states: TentsScenario[] } | undefined {
  const game = current.read();
  if (!game) return undefined;
  const states = [previous.read() ?? [], game]
    .flat()
    .flatMap(({ puzzle, moves }) => statesOf({ puzzle, moves }));
  return { view: game.view, states };
}
