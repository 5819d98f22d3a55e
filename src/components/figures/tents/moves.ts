import { positionOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentTree } from "../../../engine/tents/tent-tree.ts";

export type Move = { action: "pitch" | "strike"; cell: Cell } | { action: "check" };

export interface TentsScenario {
  puzzle: Puzzle;
  moves: Move[];
}

export function perform(board: TentTree, move: Move): void {
  if (move.action === "check") board.checkStatus();
  else if (move.action === "pitch") board.addTent(positionOf(move.cell));
  else board.removeTent(positionOf(move.cell));
}
