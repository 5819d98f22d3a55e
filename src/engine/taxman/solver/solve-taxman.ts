import { Claims } from "./claims.ts";
import { playOut, repair } from "./games.ts";
import { Position } from "./position.ts";
import { Relaxation } from "./relaxation.ts";
import { Search } from "./search.ts";

export interface Solution {
  /** The final income, counting the moves already played. */
  income: number;
  /** The rest of the game, to its end. */
  moves: number[];
  /** Whether no game is better. */
  proved: boolean;
  /** No game from this position ends with more. */
  upperBound: number;
}

export interface SolveOptions {
  /** The moves already played. */
  after?: readonly number[];
  /** 10,000 unless given. May be 0 or Infinity. */
  milliseconds?: number;
  /** Called with the first game, and whenever the income or the upper bound improves. */
  onProgress?: (best: Solution) => void;
}

const DEFAULT_MILLISECONDS = 10_000;

/** The best game from a position or, when time runs out, the best found and an upper bound. */
export function solveTaxman(n: number, options: SolveOptions = {}): Solution {
  const { after = [], milliseconds = DEFAULT_MILLISECONDS, onProgress } = options;
  requireDuration(milliseconds);
  const deadline = performance.now() + milliseconds;
  const start = new Position(n, after);
  const claims = new Claims(start);
  const relaxation = new Relaxation(claims);
  const search = new Search(claims, relaxation);

  // These count only what is still to be earned.
  let best = 0;
  let bound = relaxation.rootValue;
  let moves: number[] = [];

  const solution = (): Solution => ({
    income: start.income + best,
    moves: [...moves],
    proved: best === bound,
    upperBound: start.income + bound,
  });
  const onFound = (picks: number[]): number => {
    const position = new Position(n, after);
    moves = playOut(position, claims, picks);
    best = position.income - start.income;
    onProgress?.(solution());
    return best;
  };
  const outOfTime = (): boolean => performance.now() >= deadline;

  onFound(repair(claims, relaxation.selection.chosen()));
  if (best === bound) return solution();
  search.run({ floor: best, onFound, shouldStop: (nodes) => nodes > 40 || outOfTime() });
  for (let gap = 16; best < bound; gap += Math.ceil(gap * (search.nodes < 200 ? 0.5 : 0.2))) {
    const floor = Math.max(best, relaxation.rootValue - gap);
    if (!search.run({ floor, onFound, shouldStop: outOfTime })) break;
    if (best === bound) break;
    bound = Math.max(best, floor);
    onProgress?.(solution());
  }
  return solution();
}

function requireDuration(milliseconds: unknown): void {
  if (typeof milliseconds === "number" && milliseconds >= 0) return;
  const given = typeof milliseconds === "string" ? `"${milliseconds}"` : String(milliseconds);
  throw new RangeError(`The time limit must be 0 or more milliseconds, not ${given}.`);
}
