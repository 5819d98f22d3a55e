import { solveTaxman } from "../../../solvers/taxman/solve-taxman.ts";
import { playGreedily } from "../../../solvers/taxman/strategies.ts";
import type { Contest } from "./players.ts";

/** Plays every strategy on the engine, and has the solver prove the best game. */
export function holdContest(n: number): Contest {
  const games = {
    largest: playGreedily(n, "largest"),
    profit: playGreedily(n, "profit"),
    thrifty: playGreedily(n, "thrifty"),
    perfect: solveTaxman(n, { milliseconds: Infinity }).moves,
  };
  return { n, games };
}
