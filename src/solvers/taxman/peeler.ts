import type { Claims } from "./claims.ts";

/**
 * Peels a set of claims: a claim comes off when it is the only one left on some number. Picks can
 * all be played exactly when their claims peel to nothing.
 */
export class Peeler {
  private readonly start: Int32Array;
  private readonly numbers: Int32Array;
  /** For each number, how many standing claims hold it, and their XOR, which names a lone one. */
  private readonly holders: Int32Array;
  private readonly holderXor: Int32Array;
  private readonly standing: Uint8Array;
  /** The claims that have come off, in order. Doubles as the queue and as the undo log. */
  private readonly fallen: Int32Array;
  private fallenCount = 0;
  private readonly added: Int32Array;
  private addedCount = 0;

  constructor(claims: Claims) {
    this.start = claims.start;
    this.numbers = claims.numbers;
    this.holders = new Int32Array(claims.n + 1);
    this.holderXor = new Int32Array(claims.n + 1);
    this.standing = new Uint8Array(claims.layer.length);
    this.added = new Int32Array(claims.layer.length);
    this.fallen = new Int32Array(claims.layer.length);
  }

  /** Starts again from these claims and peels as far as it can. */
  load(claims: readonly number[]): void {
    this.clear();
    for (const claim of claims) this.add(claim);
    this.peel();
  }

  clear(): void {
    this.holders.fill(0);
    this.holderXor.fill(0);
    this.standing.fill(0);
    this.addedCount = this.fallenCount = 0;
  }

  add(claim: number): void {
    this.added[this.addedCount++] = claim;
    this.raise(claim);
  }

  /** Call it once, after adding the claims. */
  peel(): void {
    const { start, numbers, holders, added, addedCount } = this;
    for (let index = 0; index < addedCount; index++) {
      const claim = added[index] as number;
      for (let at = start[claim] as number, end = start[claim + 1] as number; at < end; at++) {
        if (holders[numbers[at] as number] !== 1) continue;
        this.topple(claim);
        break;
      }
    }
    this.cascade(0);
  }

  isClear(): boolean {
    return this.fallenCount === this.addedCount;
  }

  stands(claim: number): boolean {
    return this.standing[claim] === 1;
  }

  /** The claims that did not peel, in the order they were added. */
  stuck(): number[] {
    const stuck: number[] = [];
    for (let index = 0; index < this.addedCount; index++) {
      const claim = this.added[index] as number;
      if (this.stands(claim)) stuck.push(claim);
    }
    return stuck;
  }

  peelOrder(): number[] {
    return [...this.fallen.subarray(0, this.fallenCount)];
  }

  /** Takes a standing claim away and peels on, unless nothing would be left stuck. Says which. */
  dropIfStillStuck(claim: number): boolean {
    const mark = this.fallenCount;
    this.topple(claim);
    this.cascade(mark);
    if (!this.isClear()) return true;
    this.rewind(mark);
    return false;
  }

  mark(): number {
    return this.fallenCount;
  }

  rewind(mark: number): void {
    while (this.fallenCount > mark) this.raise(this.fallen[--this.fallenCount] as number);
  }

  private raise(claim: number): void {
    const { start, numbers, holders, holderXor } = this;
    this.standing[claim] = 1;
    for (let at = start[claim] as number, end = start[claim + 1] as number; at < end; at++) {
      const number = numbers[at] as number;
      holders[number] = (holders[number] as number) + 1;
      holderXor[number] = (holderXor[number] as number) ^ claim;
    }
  }

  private topple(claim: number): void {
    this.standing[claim] = 0;
    this.fallen[this.fallenCount++] = claim;
  }

  /** Frees the numbers of each fallen claim from `first` on, toppling claims left alone on one. */
  private cascade(first: number): void {
    const { start, numbers, holders, holderXor, standing, fallen } = this;
    for (let next = first; next < this.fallenCount; next++) {
      const claim = fallen[next] as number;
      for (let at = start[claim] as number, end = start[claim + 1] as number; at < end; at++) {
        const number = numbers[at] as number;
        const left = (holders[number] as number) - 1;
        const other = (holderXor[number] as number) ^ claim;
        holders[number] = left;
        holderXor[number] = other;
        if (left === 1 && standing[other] === 1) this.topple(other);
      }
    }
  }
}
