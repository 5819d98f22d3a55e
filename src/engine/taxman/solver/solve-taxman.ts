import { requireDuration } from "./bad-input.ts";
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
  /** Whether it is certain that no game is better. */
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
/** How far below the root bound the first pass looks. */
const FIRST_GAP = 16;
/** From this many nodes on, a pass is dear enough that overshooting the optimum hurts. */
const LONG_PASS = 200;

/** The best game from a position or, when time runs out, the best found and an upper bound. */
export function solveTaxman(n: number, options: SolveOptions = {}): Solution {
  const { after = [], milliseconds = DEFAULT_MILLISECONDS, onProgress } = options;
  requireDuration(milliseconds);
  const deadline = performance.now() + milliseconds;
  const start = new Position(n, after);
  const claims = new Claims(start);
  const relaxation = new Relaxation(claims);
  const search = new Search(claims, relaxation);

  // Both count only what is still to be earned.
  let best = 0;
  let bound = relaxation.rootValue;
  let moves: number[] = [];

  const solution = (): Solution => ({
    income: start.income + best,
    moves: [...moves],
    proved: best === bound,
    upperBound: start.income + bound,
  });
  const isDone = (): boolean => best === bound || performance.now() >= deadline;

  function onFound(picks: number[]): number {
    const position = new Position(n, after);
    moves = playOut(position, claims, picks);
    best = position.income - start.income;
    onProgress?.(solution());
    return best;
  }

  /** Looks for games above the floor, and stops early at one worth `enough`. */
  function searchAbove(floor: number, enough: number): void {
    const finished = search.run({ floor, onFound, shouldStop: () => best >= enough || isDone() });
    if (!finished || best === bound) return;
    bound = Math.max(best, floor);
    onProgress?.(solution());
  }

  onFound(repair(claims, relaxation.selection.chosen()));
  let hasDived = false;
  // A high floor settles most picks, so many passes from above beat one from below.
  for (let gap = FIRST_GAP; !isDone();) {
    searchAbove(Math.max(best, relaxation.rootValue - gap), bound);
    const isLong = search.nodes >= LONG_PASS;
    gap += Math.ceil(gap * (isLong ? 0.2 : 0.5));
    if (hasDived || !isLong) continue;
    // The proof will take a while, so get a good game in hand in case time runs out.
    searchAbove(best, best + 1);
    hasDived = true;
  }
  return solution();
}
