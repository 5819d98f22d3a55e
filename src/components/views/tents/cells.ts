import { positionOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";

export const nameOf = (cell: Cell) => positionOf(cell).toString();

export const namesOf = (cells: readonly Cell[] = []) => new Set(cells.map(nameOf));

export function contentsOf({
  trees,
  tents,
  grass,
}: Puzzle): (cell: Cell) => "tree" | "tent" | "grass" | "empty" {
  const layers = [
    ["tree", namesOf(trees)],
    ["tent", namesOf(tents)],
    ["grass", namesOf(grass)],
  ] as const;
  return (cell) => layers.find(([, names]) => names.has(nameOf(cell)))?.[0] ?? "empty";
}
