import { cellOf, positionOf, type Cell, type Position } from "../../../engine/tents/position.ts";
import { blankPuzzle } from "../../../engine/tents/puzzle.ts";
import { cellsOf } from "../../boards/cells.ts";
import { exported, repeat, requireMethods, show } from "../../driver.ts";
import type { Driver, Exports, Workload } from "../../driver.ts";

export const [TENT, TREE] = ["X", "O"];

export type Move = Cell & { method: "addTree" | "addTent" | "removeTent" };
export type Query = Cell & { method: "posHasNbr" | "posTouching"; symbol: string };
export type BoardOperation = Move | Query;

export type Board = Record<Move["method"] | "get", (pos: Position) => unknown> &
  Record<Query["method"], (pos: Position, symbol: unknown) => unknown>;

function newBoard(code: Exports, rows: number, cols: number): Board {
  const TentTree = exported(code, "TentTree") as new (rows: number, cols: number) => Board;
  const board = new TentTree(rows, cols);
  requireMethods(board, ["addTree", "addTent", "get", "removeTent", "posHasNbr", "posTouching"]);
  return board;
}

function perform(board: Board, operation: BoardOperation): unknown {
  const pos = positionOf(operation);
  return "symbol" in operation
    ? board[operation.method](pos, operation.symbol)
    : board[operation.method](pos);
}

/** On a board full of trees, where a search for a tent finds nothing and so cannot stop early. */
const amongTrees =
  (call: (board: Board, pos: Position) => unknown): Workload =>
  (code, size) => {
    const rows = Math.sqrt(size / 2);
    const board = newBoard(code, rows, 2 * rows);
    for (const cell of cellsOf(rows, 2 * rows)) board.addTree(positionOf(cell));
    const pos = positionOf({ row: rows - 2, col: 2 * rows - 2 });
    return repeat(() => call(board, pos));
  };

export const driver: Driver<BoardOperation> = {
  start(code, [rows = 1, cols = 1]) {
    const board = newBoard(code, rows, cols);
    return (operation) => {
      const result = operation && { result: show(perform(board, operation)) };
      const cells = cellsOf(rows, cols);
      const symbols = cells.map((cell) => board.get(positionOf(cell)));
      const holding = (symbol: string) => cells.filter((_, index) => symbols[index] === symbol);
      const [tents, trees] = [holding(TENT), holding(TREE)];
      return {
        readings: {
          ...result,
          tents: show(tents.map(positionOf)),
          trees: show(trees.map(positionOf)),
        },
        sketch: {
          kind: "tents",
          puzzle: { ...blankPuzzle(rows, cols, "simple"), tents, trees },
          subject: operation && cellOf(operation),
          isUnjudged: true,
        },
      };
    };
  },

  workloads: {
    removeTent: amongTrees((board, pos) => board.removeTent(pos)),
    posHasNbr: amongTrees((board, pos) => board.posHasNbr(pos, TENT)),
    posTouching: amongTrees((board, pos) => board.posTouching(pos, TENT)),
  },
};
