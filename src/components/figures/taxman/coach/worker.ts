import { expose } from "comlink";
import { hintStages, reviewGame } from "../../../../solvers/taxman/coach.ts";
import { solveTaxman, type Solution } from "../../../../solvers/taxman/solve-taxman.ts";

const MILLISECONDS = 8000;
const MILLISECONDS_EACH_MOVE = 1000;

const coach = {
  solve(n: number, after: number[], onProgress?: (best: Solution) => void) {
    const solution = solveTaxman(n, { after, milliseconds: MILLISECONDS, onProgress });
    return { ...solution, hints: hintStages(n, after, solution) };
  },
  review(n: number, moves: number[], onProgress: (share: number) => void) {
    return reviewGame(n, moves, MILLISECONDS_EACH_MOVE, onProgress);
  },
};

export type Coach = typeof coach;

expose(coach);
