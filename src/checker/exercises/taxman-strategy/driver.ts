import { Taxman } from "../../../engine/taxman/taxman.ts";
import { exported, show, type Driver } from "../../driver.ts";
import type { Snapshot } from "../../report.ts";

export function snapshotOf(game: Taxman, choice?: number): Snapshot {
  const [active, income, taxes] = [
    [...game.getActive()],
    [...game.getIncome()],
    [...game.getTaxes()],
  ];
  return {
    readings: {
      choice: String(choice ?? "none"),
      income: show(game.incomeTotal()),
      taxes: show(game.taxTotal()),
    },
    sketch: { kind: "taxman", n: game.n, active, income, taxes, choice },
  };
}

/** Each operation asks the learner's function for a move, and makes it. */
export const driver: Driver<"turn"> = {
  start(code, [n = 1]) {
    const choose = exported(code, "choose") as (game: object) => number;
    const game = new Taxman(n);
    // A strategy may look at the game, but not play it.
    const view = {
      n,
      legalChoices: () => game.legalChoices(),
      taxOn: (k: number) => game.taxOn(k),
      getActive: () => game.getActive(),
    };
    return (turn) => {
      if (!turn) return snapshotOf(game);
      const k = choose(view);
      const choice = game.choose(k);
      if (!choice.legal)
        throw new RangeError(
          `In the game on 1 to ${n}, choose returned ${show(k)}. ${choice.message}`,
        );
      return snapshotOf(game, k);
    };
  },
};
