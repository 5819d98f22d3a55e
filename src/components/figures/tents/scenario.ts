import { boardOf } from "../../../engine/tents/check-puzzle.ts";
import { cellOf, positionOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentTree } from "../../../engine/tents/tent-tree.ts";
import type { Explanation } from "../../../solvers/tents/explain.ts";
import type { Hint } from "../../../solvers/tents/hint.ts";
import { nameOf } from "../../views/tents/cells.ts";

export type Move =
  | { action: "pitch" | "strike"; cell: Cell }
  | { action: "grass" | "mow"; cells: Cell[] }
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
  /** The top left cell on show, of a board too large to show whole. */
  corner?: Cell;
  hint?: Hint;
  /** The cells that a drag under way would change. */
  dragged?: Cell[];
}

/** Grass is only the player's note, so the board never hears of it. */
export function perform(board: TentTree, move: Move): void {
  if (move.action === "check") board.checkStatus();
  else if (move.action === "pitch") board.addTent(positionOf(move.cell));
  else if (move.action === "strike") board.removeTent(positionOf(move.cell));
}

/** The puzzle with its tents and grass as these moves leave them. */
export function puzzleAfter({ puzzle, moves }: TentsScenario): Puzzle {
  const board = boardOf(puzzle);
  const grass = new Map(puzzle.grass?.map((cell) => [nameOf(cell), cell]));
  for (const move of moves) {
    if (move.action === "check") continue;
    perform(board, move);
    for (const cell of "cell" in move ? [move.cell] : move.cells) {
      if (move.action === "grass") grass.set(nameOf(cell), cell);
      else grass.delete(nameOf(cell));
    }
  }
  return {
    ...puzzle,
    tents: board.positionsOf(board.getTentSymbol()).map(cellOf),
    grass: [...grass.values()],
  };
}
