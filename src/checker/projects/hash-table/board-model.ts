// What a board must answer. A trial's size is its rows, its columns, and 2 if it has symbols of its own.
import { checkPuzzle } from "../../../engine/tents/check-puzzle.ts";
import { around, EIGHT_WAYS, FOUR_WAYS } from "../../../engine/tents/neighbours.ts";
import type { Cell } from "../../../engine/tents/position.ts";
import { STATUSES } from "../../../engine/tents/problems.ts";
import { blankPuzzle } from "../../../engine/tents/puzzle.ts";
import type { Call } from "../calls.ts";
import { exactly, type Expectation } from "../expectations.ts";
import type { Model } from "../specification.ts";
import { itemOf } from "./items.ts";
import { cellOf } from "./position.ts";

export const OWN_SYMBOLS = 2;

export function symbolsOf(size: number[]): [tent: string, tree: string] {
  return size[2] === OWN_SYMBOLS ? ["A", "T"] : ["X", "O"];
}

export function boardModel(size: number[]): Model {
  const [rows = 0, cols = 0] = size;
  const [tent, tree] = symbolsOf(size);
  const pieces = new Map<string, { cell: Cell; symbol: string }>();
  const keyOf = ({ row, col }: Cell) => `${row},${col}`;
  const symbolAt = (cell: Cell) => pieces.get(keyOf(cell))?.symbol ?? null;
  const cellsOf = (symbol: string) =>
    [...pieces.values()].filter((piece) => piece.symbol === symbol).map(({ cell }) => cell);

  function status(): Expectation | undefined {
    const [tents, trees] = [cellsOf(tent), cellsOf(tree)];
    const { status: simple } = checkPuzzle({ ...blankPuzzle(rows, cols, "simple"), tents, trees });
    const isShared = tents.some(
      (each) => around(each, FOUR_WAYS).filter((cell) => symbolAt(cell) === tree).length > 1,
    );
    const isUnruled = (trees.length === 0 && tents.length > 0) || (simple === "solved" && isShared);
    return isUnruled ? undefined : exactly(STATUSES.indexOf(simple));
  }

  function expect({ method, args }: Call): Expectation | undefined {
    const [row = 0, col = 0] = cellOf(args[0]) ?? [];
    const cell = { row, col };
    const isOnBoard = row >= 0 && row < rows && col >= 0 && col < cols;
    const symbol =
      method === "addTent" ? tent : method === "addTree" ? tree : String(itemOf(args.at(-1)));
    const isSymbol = symbol === tent || symbol === tree;
    switch (method) {
      case "set":
      case "addTent":
      case "addTree": {
        const isPlaced = isOnBoard && isSymbol && symbolAt(cell) === null;
        if (isPlaced) pieces.set(keyOf(cell), { cell, symbol });
        return exactly(isPlaced);
      }
      case "removeTent":
        return exactly(symbolAt(cell) === tent && pieces.delete(keyOf(cell)));
      case "posHasNbr":
      case "posTouching":
        if (!isOnBoard || !isSymbol) return undefined;
        return exactly(
          around(cell, method === "posHasNbr" ? FOUR_WAYS : EIGHT_WAYS).some(
            (each) => symbolAt(each) === symbol,
          ),
        );
      case "checkStatus":
        return status();
      default:
        return exactly(
          {
            numRows: rows,
            numCols: cols,
            getTentSymbol: tent,
            getTreeSymbol: tree,
            isValidPosition: isOnBoard,
            isValidSymbol: isSymbol,
            get: symbolAt(cell),
            hasTent: symbolAt(cell) === tent,
          }[method],
        );
    }
  }
  return { expect };
}
