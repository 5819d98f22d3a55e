import { positionOf } from "../../../engine/tents/position.ts";
import type { TentTree } from "../../../engine/tents/tent-tree.ts";
import { cellsOf, writePosition } from "../../boards/cells.ts";
import { requireMethods } from "../../driver.ts";
import { print, type JavaExercise } from "../../java-exercise.ts";
import { driver, type Placement } from "./driver.ts";

export const java: JavaExercise<Placement> = {
  className: "TentTree",
  given: ["HashMap", "HashTable", "SimpleList", "Position"],
  driver,
  // In Java it is a method of the board, so the learner's own board is given the same pieces.
  adapt: (classes) => ({
    checkStatus(board: TentTree) {
      const [rows, cols] = [board.numRows(), board.numCols()];
      const own = new (classes.TentTree as typeof TentTree)(rows, cols);
      requireMethods(own, ["addTent", "addTree", "checkStatus"]);
      for (const pos of cellsOf(rows, cols).map(positionOf)) {
        if (board.hasTent(pos)) own.addTent(pos);
        else if (board.get(pos)) own.addTree(pos);
      }
      return own.checkStatus();
    },
  }),
  write: ({ size, operations }) => [
    `TentTree board = new TentTree(${size.join(", ")});`,
    ...operations.map((each) => `board.${each.method}(${writePosition(each)});`),
    print("board.checkStatus()"),
  ],
};
