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
/** How far below the root bound the first pass looks, and how much further each next one does. */
const FIRST_GAP = 19;
const GAP_GROWTH = 1.6;
/** A pass of this many nodes shows that the proof will take a while. */
const LONG_PASS = 100;
const DIVE_NODES = 60;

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

  /** Looks for games above the floor, and lowers the bound if it runs to its end. */
  function searchAbove(floor: number, mostNodes = Infinity): void {
    const shouldStop = (): boolean => search.nodes >= mostNodes || isDone();
    const finished = search.run({ floor, onFound, shouldStop });
    if (!finished || best === bound) return;
    bound = Math.max(best, floor);
    onProgress?.(solution());
  }

  onFound(repair(claims, relaxation.selection.chosen()));
  let hasDived = false;
  // A high floor settles most picks, so several passes from above beat one from below.
  for (let gap = FIRST_GAP; !isDone(); gap = Math.ceil(gap * GAP_GROWTH)) {
    searchAbove(Math.max(best, relaxation.rootValue - gap));
    if (hasDived || search.nodes < LONG_PASS) continue;
    // Get a good game in hand, in case time runs out.
    searchAbove(best, DIVE_NODES);
    hasDived = true;
  }
  return solution();
}
