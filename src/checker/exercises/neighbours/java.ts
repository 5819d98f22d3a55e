import type { Position } from "../../../engine/tents/position.ts";
import { writePosition } from "../../boards/cells.ts";
import { requireMethods } from "../../driver.ts";
import { CopiedString, print, type JavaExercise } from "../../java-exercise.ts";
import { writeTerm } from "../../runners/java/terms.ts";
import { driver, type Board, type BoardOperation, type Query } from "./driver.ts";

/** The console reads its symbols from a file, so they are never the board's own `String` objects. */
function withCopiedSymbols(board: Board): Board {
  requireMethods(board, ["posHasNbr", "posTouching"]);
  const copying = (method: Query["method"]) => (pos: Position, symbol: string) =>
    board[method](pos, new CopiedString(symbol));
  const queries = { posHasNbr: copying("posHasNbr"), posTouching: copying("posTouching") };
  return Object.setPrototypeOf(queries, board) as Board;
}

export const java: JavaExercise<BoardOperation> = {
  className: "TentTree",
  given: ["HashMap", "HashTable", "SimpleList", "Position"],
  driver,
  adapt: (classes) => ({
    TentTree: new Proxy(classes.TentTree as new (...size: number[]) => Board, {
      construct: (TentTree, size: number[]) => withCopiedSymbols(new TentTree(...size)),
    }),
  }),
  write: ({ size, operations }) => [
    `TentTree board = new TentTree(${size.join(", ")});`,
    ...operations.map((each) => {
      const symbol = "symbol" in each ? `, ${writeTerm({ copy: each.symbol })}` : "";
      return print(`board.${each.method}(${writePosition(each)}${symbol})`);
    }),
  ],
};
