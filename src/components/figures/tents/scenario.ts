import { positionOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentTree } from "../../../engine/tents/tent-tree.ts";
import type { Explanation } from "../../../solvers/tents/explain.ts";
import type { Hint } from "../../../solvers/tents/hint.ts";
import type { Camera } from "../../views/tents/layout.ts";

export type Move =
  | { action: "pitch" | "strike"; cell: Cell }
  | { action: "grass" | "mow"; cells: Cell[] }
  /** The player's note that a tent belongs to a tree: those two cells, or the tent alone to untie it. */
  | { action: "tie"; cells: Cell[] }
  | { action: "check" };

export interface TentsExplanation extends Explanation {
  /** How many solutions there are once the board's tents are taken down: 0, 1, or 2 for many. */
  withoutTents?: number;
}

export interface TentsScenario {
  puzzle: Puzzle;
  moves: Move[];
  /** With this, the figure shows the solver at work on the board that the moves leave. */
  explanation?: TentsExplanation;
}

export interface TentsDisplay {
  /** "board", "map" or "array". */
  view: string;
  pairings: boolean;
  editing?: boolean;
  /** The step at which a lesson asks for the board's status, and so must not show it. */
  unjudgedAt?: number;
  /** A full game: its board fills the drawing, and lights up when it is solved. */
  isGame?: boolean;
  isTouch?: boolean;
  /** The part on show, of a board too large to show whole. */
  camera?: Camera;
  /** Set once the reader moves the camera, so that it stops following the step or the hint. */
  isPanned?: boolean;
  hint?: Hint;
  /** The cells that a drag under way would change. */
  dragged?: Cell[];
}

/** Grass and ties are only the player's notes, so the board never hears of them. */
export function perform(board: TentTree, move: Move): void {
  if (move.action === "check") board.checkStatus();
  else if (move.action === "pitch") board.addTent(positionOf(move.cell));
  else if (move.action === "strike") board.removeTent(positionOf(move.cell));
}

export function startsWith(moves: readonly Move[], start: readonly Move[]): boolean {
  return start.every((move, index) => move === moves[index]);
}
