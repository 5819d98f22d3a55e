import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import { requireMethods } from "../../driver.ts";
import type { JavaExercise } from "../../java-exercise.ts";
import { driver } from "./driver.ts";

export const java: JavaExercise<"turn"> = {
  className: "Player",
  given: ["SetOfInt"],
  driver,
  // Room to look a few moves ahead.
  budget: 50_000_000,
  adapt(classes) {
    const player = new (classes.Player as new () => { choose(active: SetOfInt): unknown })();
    requireMethods(player, ["choose"]);
    return {
      choose(game: { getActive(): SetOfInt }) {
        const active = new (classes.SetOfInt as new () => SetOfInt)();
        for (const k of game.getActive()) active.insert(k);
        return player.choose(active);
      },
    };
  },
};
