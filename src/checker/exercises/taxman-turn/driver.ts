import { exported, requireMethods, show, whole, type Driver } from "../../driver.ts";

interface Game {
  choose(k: number): unknown;
  getActive(): Iterable<unknown>;
  getIncome(): Iterable<unknown>;
  getTaxes(): Iterable<unknown>;
}

function ascending(set: Iterable<unknown>): number[] {
  return Array.from(set, whole).sort((a, b) => a - b);
}

/** Each operation is a number to choose. */
export const driver: Driver<number> = {
  start(code, [n = 1]) {
    const game = new (exported(code, "Taxman") as new (n: number) => Game)(n);
    requireMethods(game, ["choose", "getActive", "getIncome", "getTaxes"]);
    return (k) => {
      const result = k !== undefined && { result: show(game.choose(k)) };
      const active = ascending(game.getActive());
      const income = ascending(game.getIncome());
      const taxes = ascending(game.getTaxes());
      return {
        readings: { ...result, income: show(income), taxes: show(taxes), active: show(active) },
        sketch: { kind: "taxman", n, active, income, taxes, choice: k },
      };
    };
  },
};
