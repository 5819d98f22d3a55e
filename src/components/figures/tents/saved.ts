import { demand, Stored } from "../../player/storage.ts";
import { puzzleAfter, type TentsScenario } from "./scenario.ts";

const ACTIONS = ["pitch", "strike", "grass", "mow", "check"];

export const savedGame = new Stored<TentsScenario & { view: string }>("tents.game", 1, (value) => {
  const { puzzle, moves, view } = value as TentsScenario & { view: unknown };
  demand(
    moves.every(({ action }) => ACTIONS.includes(action)) && (view === "board" || view === "map"),
  );
  puzzleAfter({ puzzle, moves });
  return { puzzle, moves, view };
});
