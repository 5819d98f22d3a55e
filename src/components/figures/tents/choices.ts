// What a click, a key or a drag means on a board.
import { around, FOUR_WAYS } from "../../../engine/tents/neighbours.ts";
import { cellOf, type Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { contentsOf, nameOf, namesOf } from "../../views/tents/cells.ts";
import type { Pairs } from "../../views/tents/model.ts";
import type { Move } from "./scenario.ts";

export function cellNamed(target: string): Cell {
  const [row = 0, col = 0] = target.split(",").map(Number);
  return { row, col };
}

/** Either tool takes down a tent. Otherwise each puts its own mark on, or takes it off. */
export function moveAt(puzzle: Puzzle, cell: Cell, tool: "tent" | "grass"): Move {
  const content = contentsOf(puzzle)(cell);
  if (content === "tree")
    throw new RangeError(`A tree stands at ${nameOf(cell)}. Choose another cell.`);
  if (content === "tent") return { action: "strike", cell };
  if (tool === "tent") return { action: "pitch", cell };
  return { action: content === "grass" ? "mow" : "grass", cells: [cell] };
}

/** Ties a tent to the next of the trees beside it, and after the last of them, unties it. */
export function tieAt(puzzle: Puzzle, ties: Pairs, tent: Cell): Move {
  const contentOf = contentsOf(puzzle);
  if (contentOf(tent) !== "tent") throw new RangeError("Choose a tent, to tie it to its tree.");
  const trees = around(tent, FOUR_WAYS)
    .map(cellOf)
    .filter((cell) => contentOf(cell) === "tree");
  if (trees.length === 0) throw new RangeError("That tent has no tree beside it.");
  const [tied] = ties.find(([, each]) => nameOf(each) === nameOf(tent)) ?? [];
  const next = trees[trees.findIndex((tree) => tied && nameOf(tree) === nameOf(tied)) + 1];
  return { action: "tie", cells: next ? [tent, next] : [tent] };
}

/** A drag between a tent and a tree beside it ties them. */
function tieBetween(puzzle: Puzzle, from: Cell, to: Cell): (Move & { cells: Cell[] }) | undefined {
  const contentOf = contentsOf(puzzle);
  const [tent, tree] = contentOf(from) === "tent" ? [from, to] : [to, from];
  const isPair = contentOf(tent) === "tent" && contentOf(tree) === "tree";
  const areBeside = namesOf(around(tent, FOUR_WAYS)).has(nameOf(tree));
  return isPair && areBeside ? { action: "tie", cells: [tent, tree] } : undefined;
}

/** Any other drag keeps to its first row or column. From grass it clears grass, and otherwise lays it. */
export function dragMove(puzzle: Puzzle, from: Cell, to: Cell): Move & { cells: Cell[] } {
  const tie = tieBetween(puzzle, from, to);
  if (tie) return tie;
  const axis = Math.abs(to.row - from.row) > Math.abs(to.col - from.col) ? "row" : "col";
  const first = Math.min(from[axis], to[axis]);
  const line = Array.from({ length: Math.abs(to[axis] - from[axis]) + 1 }, (_, index) => ({
    ...from,
    [axis]: first + index,
  }));
  const contentOf = contentsOf(puzzle);
  const isMowing = contentOf(from) === "grass";
  return {
    action: isMowing ? "mow" : "grass",
    cells: line.filter((cell) => contentOf(cell) === (isMowing ? "grass" : "empty")),
  };
}

/** The part of a move that would change the board. Later moves may have done some of it already. */
export function stillToDo(move: Move, puzzle: Puzzle): Move | undefined {
  if (move.action === "check") return move;
  const contentOf = contentsOf(puzzle);
  if (move.action === "tie")
    return move.cells.slice(0, 1).every((tent) => contentOf(tent) === "tent") ? move : undefined;
  if ("cell" in move)
    return (contentOf(move.cell) === "tent") === (move.action === "strike") ? move : undefined;
  const needed = move.action === "grass" ? "empty" : "grass";
  const cells = move.cells.filter((cell) => contentOf(cell) === needed);
  return cells.length > 0 ? { ...move, cells } : undefined;
}

export function emptyCells(puzzle: Puzzle): Cell[] {
  const contentOf = contentsOf(puzzle);
  const cellAt = (index: number) => ({
    row: Math.floor(index / puzzle.cols),
    col: index % puzzle.cols,
  });
  return Array.from({ length: puzzle.rows * puzzle.cols }, (_, index) => cellAt(index)).filter(
    (cell) => contentOf(cell) === "empty",
  );
}

export function treelessCells(puzzle: Puzzle): Cell[] {
  const trees = namesOf(puzzle.trees);
  return emptyCells(puzzle).filter(
    (cell) => !around(cell, FOUR_WAYS).some((next) => trees.has(nameOf(next))),
  );
}
