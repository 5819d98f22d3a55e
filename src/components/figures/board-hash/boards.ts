import { HASH_FUNCTIONS } from "../../../engine/hashing/hash-functions.ts";
import { HashTable } from "../../../engine/hashing/hash-table.ts";
import { Position, ROW_WEIGHT } from "../../../engine/tents/position.ts";

export const SIDE = 8;
export const CELLS = Array.from(
  { length: SIDE * SIDE },
  (_, index) => new Position(Math.floor(index / SIDE), index % SIDE),
);

/** A hash function, as its text and the code that it gives each cell. */
export interface Formula {
  text: string;
  hashes: number[];
}

export const FORMULAS: Formula[] = [
  { text: "row + col", hashes: CELLS.map(HASH_FUNCTIONS["row+col"]) },
  { text: "31 * row + col", hashes: CELLS.map(HASH_FUNCTIONS["31*row+col"]) },
  { text: `${ROW_WEIGHT} * row + col`, hashes: CELLS.map(HASH_FUNCTIONS.own) },
];

export interface Board extends Formula {
  buckets: number[];
}

/** Asks a real table where it would look for each hash code. */
export function boardFor(formula: Formula, capacity: number): Board {
  const buckets: number[] = [];
  const table = new HashTable<number>({
    capacity,
    onStep(step) {
      if (step.kind === "table.index") buckets.push(step.index);
    },
  });
  for (const hash of formula.hashes) table.contains(hash);
  return { ...formula, buckets };
}
