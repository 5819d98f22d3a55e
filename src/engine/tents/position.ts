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
  /** Counted from 0 at the top. */
  readonly row: number;
  /** Counted from 0 at the left. */
  readonly col: number;

  /** Names a cell, whether or not it is on a board. O(1). */
  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  /** Observer: whether `other` is the same cell. O(1). */
  equals(other: unknown): boolean {
    if (!(other instanceof Position)) return false;
    return this.row === other.row && this.col === other.col;
  }

  /** Observer: a code that no other cell of a board has. O(1). */
  hashCode(): number {
    return (ROW_WEIGHT * this.row + this.col) | 0;
  }

  /** Observer: the cell as text, like `<3,5>`. O(1). */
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
