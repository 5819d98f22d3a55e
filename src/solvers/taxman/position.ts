import { requireBetween } from "../../engine/integers.ts";
import { LIMITS } from "../../engine/limits.ts";
import { illegalMove, requireMoveList } from "./bad-input.ts";

/** A game reduced to a flag for each number, since the solver replays many. */
export class Position {
  readonly n: number;
  income = 0;
  private readonly active: Uint8Array;

  /** The position after some moves. Throws a RangeError at the first illegal one. */
  constructor(n: number, moves: readonly number[]) {
    requireBetween("N", n, 1, LIMITS.taxmanOnPage);
    requireMoveList(moves);
    this.n = n;
    this.active = new Uint8Array(n + 1).fill(1, 1);
    for (const [turn, move] of moves.entries()) {
      if (!this.isLegal(move)) throw illegalMove(n, moves.slice(0, turn), move);
      this.play(move);
    }
  }

  isLegal(k: number): boolean {
    return Number.isInteger(k) && this.active[k] === 1 && this.maximalFactorsOf(k).length > 0;
  }

  play(k: number): void {
    this.income += k;
    for (let small = 1; small * small <= k; small++) {
      if (k % small === 0) this.active[small] = this.active[k / small] = 0;
    }
  }

  /**
   * The active numbers k/p, for a prime p. Every multiple of an active number is active, so k has
   * an active proper divisor exactly when it has one of these.
   */
  maximalFactorsOf(k: number): number[] {
    const factors: number[] = [];
    for (const prime of primeFactorsOf(k)) {
      const factor = k / prime;
      if (this.active[factor] === 1 && factor !== factors.at(-1)) factors.push(factor);
    }
    return factors;
  }
}

/** Ascending, with repeats. */
export function primeFactorsOf(k: number): number[] {
  const primes: number[] = [];
  let rest = k;
  for (let prime = 2; prime * prime <= rest; prime++) {
    for (; rest % prime === 0; rest /= prime) primes.push(prime);
  }
  if (rest > 1) primes.push(rest);
  return primes;
}
