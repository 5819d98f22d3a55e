import type { Hashable } from "../hashing/keys.ts";

/**
 * Above the widest board, so that no two cells share a hash code. Among such primes it is one
 * that spreads the cells of small boards well over 23 and 47 buckets.
 */
export const ROW_WEIGHT = 349;

export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** A cell as a key. It cannot change, because a key that changed would be lost in its map. */
export class Position implements Cell, Hashable {
  readonly row: number;
  readonly col: number;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  equals(other: unknown): boolean {
    if (!(other instanceof Position)) return false;
    return this.row === other.row && this.col === other.col;
  }

  hashCode(): number {
    return (ROW_WEIGHT * this.row + this.col) | 0;
  }

  /** Like `<3,5>`. */
  toString(): string {
    return `<${this.row},${this.col}>`;
  }
}

export function positionOf({ row, col }: Cell): Position {
  return new Position(row, col);
}

export function cellOf({ row, col }: Cell): Cell {
  return { row, col };
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a.row - b.row || a.col - b.col;
}
