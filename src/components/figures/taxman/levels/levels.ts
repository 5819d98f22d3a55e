import { solveTaxman } from "../../../../solvers/taxman/solve-taxman.ts";

/** The N of each level. */
export const LEVELS = [6, 9, 12, 15, 18, 21, 24, 30, 36, 42, 60, 100];

/** Solved as the page is built, so that the page needs no solver to give stars. */
export function bestIncomes(): Record<number, number> {
  return Object.fromEntries(LEVELS.map((n) => [n, solveTaxman(n).income]));
}
