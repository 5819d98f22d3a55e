import { say, term } from "../../../engine/sentence.ts";
import type { Run } from "../../player/run.ts";
import { boardFor, CELLS, FORMULAS, SIDE, type Formula } from "./boards.ts";
import { drawBoards } from "./draw.ts";

/** Buckets are written in the cells, which have room for two digits. */
export const MOST_BUCKETS = 100;

export interface BoardScenario {
  capacity: number;
  /** The reader's own, beside the three that are always shown. */
  formula: Formula;
}

export function runBoards({ capacity, formula }: BoardScenario): Run {
  const boards = [...FORMULAS, formula].map((each) => boardFor(each, capacity));
  return {
    length: CELLS.length,
    operationEnds: Array.from({ length: SIDE }, (_, row) => (row + 1) * SIDE),
    landmarks: [],
    view(at) {
      const cell = CELLS[at - 1];
      const hashes = boards.map((board) => board.hashes[at - 1]).join(", ");
      return {
        sentence: cell
          ? say`The four hash codes of ${term(cell.toString(), "key")} are ${term(hashes, "hash")}. The outlined cells share its bucket.`
          : say`Each cell will show its bucket, out of ${capacity}. Cells with the same number collide.`,
        dwell: 0.3,
        scene: (width) => drawBoards(boards, at, width),
      };
    },
  };
}
