import { Position, type Cell } from "../../../engine/tents/position.ts";
import { blankPuzzle } from "../../../engine/tents/puzzle.ts";
import { TentTree } from "../../../engine/tents/tent-tree.ts";
import { exported, show, type Driver } from "../../driver.ts";

export interface Placement extends Cell {
  method: "addTree" | "addTent";
}

/** What the learner may ask of a board: it can neither be changed nor made to judge itself. */
function viewOf(board: TentTree) {
  return {
    numRows: () => board.numRows(),
    numCols: () => board.numCols(),
    getTentSymbol: () => board.getTentSymbol(),
    getTreeSymbol: () => board.getTreeSymbol(),
    isValidPosition: (pos: Position) => board.isValidPosition(pos),
    get: (pos: Position) => board.get(pos),
    hasTent: (pos: Position) => board.hasTent(pos),
    posHasNbr: (pos: Position, symbol: string) => board.posHasNbr(pos, symbol),
    posTouching: (pos: Position, symbol: string) => board.posTouching(pos, symbol),
  };
}

/** The same driver for the engine, which is handed the board itself. */
export function boardDriver(present: (board: TentTree) => object): Driver<Placement> {
  return {
    start(code, [rows = 1, cols = 1]) {
      const checkStatus = exported(code, "checkStatus") as (board: object) => unknown;
      const board = new TentTree(rows, cols);
      let puzzle = blankPuzzle(rows, cols, "simple");
      return (placement) => {
        if (placement) {
          const { method, row, col } = placement;
          const pieces = method === "addTree" ? "trees" : "tents";
          board[method](new Position(row, col));
          puzzle = { ...puzzle, [pieces]: [...puzzle[pieces], { row, col }] };
        }
        const readings = { checkStatus: show(checkStatus(present(board))) };
        return { readings, sketch: { kind: "tents", puzzle } };
      };
    },
  };
}

export const driver = boardDriver(viewOf);
