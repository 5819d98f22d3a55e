import type { Cell } from "../../../engine/tents/position.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { Board } from "../board.ts";
import { Deducer, type Difficulty } from "../deducer.ts";
import { isOpen, isTent, isUnpairedTree } from "../grid.ts";

/** How far the deductions of one difficulty get with a puzzle. */
export class Trial {
  /** Open cells and unpaired trees. At 0 the puzzle is solved, and so has only one solution. */
  doubt = 0;
  private readonly board: Board;
  private readonly deducer: Deducer;

  constructor(puzzle: Puzzle, difficulty: Difficulty) {
    this.board = new Board(puzzle);
    this.deducer = new Deducer(this.board, difficulty);
    this.run(puzzle);
  }

  /** Tries another puzzle of the same size, which is cheaper than a new trial. */
  run(puzzle: Puzzle): this {
    this.deducer.load(puzzle);
    this.deducer.settle();
    this.doubt = this.board.open + this.board.trees.filter(isUnpairedTree).length;
    return this;
  }

  isSettled(tree: Cell): boolean {
    return !isUnpairedTree(this.board.at(tree));
  }

  /** Whether a new tree beside this cell would leave a solver wondering about a tent here. */
  couldHoldTent(cell: Cell): boolean {
    const square = this.board.at(cell);
    if (isOpen(square)) return true;
    if (isTent(square)) return !square.partner;
    return !square.around.some(isTent) && square.lanes.every((lane) => lane.tents !== lane.count);
  }
}
