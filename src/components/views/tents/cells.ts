import { positionOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";

export const nameOf = (cell: Cell) => positionOf(cell).toString();

export const namesOf = (cells: readonly Cell[] = []) => new Set(cells.map(nameOf));

/** A board's trees stay the same from move to move, and a large one has thousands. */
const treeNames = new WeakMap<Puzzle["trees"], Set<string>>();

export function contentsOf({
  trees,
  tents,
  grass,
}: Puzzle): (cell: Cell) => "tree" | "tent" | "grass" | "empty" {
  const knownTrees = treeNames.get(trees) ?? namesOf(trees);
  treeNames.set(trees, knownTrees);
  const layers = [
    ["tree", knownTrees],
    ["tent", namesOf(tents)],
    ["grass", namesOf(grass)],
  ] as const;
  return (cell) => layers.find(([, names]) => names.has(nameOf(cell)))?.[0] ?? "empty";
}
