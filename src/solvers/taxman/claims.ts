import { primeFactorsOf, type Position } from "./position.ts";

/** A pick claims its active maximal factors, because it needs one of them to pay as tax. */
export const taxClaim = (pick: number): number => 2 * pick;
/** A pick also claims itself, because it cannot be another pick's tax. */
export const selfClaim = (pick: number): number => 2 * pick + 1;
export const pickOf = (claim: number): number => claim >> 1;
export const isTaxClaim = (claim: number): boolean => (claim & 1) === 0;

/** The claims that each legal pick in a position would make. */
export class Claims {
  readonly n: number;
  /** The legal picks, largest first. */
  readonly picks: number[] = [];
  /** The numbers of claim c lie in `numbers` from `start[c]` up to `start[c + 1]`. */
  readonly start: Int32Array;
  readonly numbers: Int32Array;
  /** How many prime factors a claim's numbers have. Claims in different layers never meet. */
  readonly layer: Int32Array;

  constructor(position: Position) {
    this.n = position.n;
    this.start = new Int32Array(selfClaim(this.n) + 2);
    this.layer = new Int32Array(selfClaim(this.n) + 1);
    const numbers: number[] = [];
    for (let k = 1; k <= this.n; k++) {
      const legal = position.isLegal(k);
      const rank = primeFactorsOf(k).length;
      this.layer[taxClaim(k)] = rank - 1;
      this.layer[selfClaim(k)] = rank;
      if (legal) numbers.push(...position.maximalFactorsOf(k));
      this.start[taxClaim(k) + 1] = numbers.length;
      if (legal) numbers.push(k);
      this.start[selfClaim(k) + 1] = numbers.length;
      if (legal) this.picks.push(k);
    }
    this.picks.reverse();
    this.numbers = Int32Array.from(numbers);
  }

  numbersOf(claim: number): Int32Array {
    return this.numbers.subarray(this.start[claim], this.start[claim + 1]);
  }

  /** The claims of these picks, less the self claims that no tax claim can meet. */
  madeBy(picks: readonly number[]): number[] {
    const claims: number[] = [];
    for (const pick of picks) {
      claims.push(taxClaim(pick));
      if (2 * pick <= this.n) claims.push(selfClaim(pick));
    }
    return claims;
  }
}
