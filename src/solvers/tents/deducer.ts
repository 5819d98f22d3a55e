import type { Puzzle } from "../../engine/tents/puzzle.ts";
import type { Board } from "./board.ts";
import type { Finding } from "./finding.ts";
import { noTree, pairing, treeTotal } from "./rules/board-rules.ts";
import { countMet, countTight, nextLine } from "./rules/lane-rules.ts";
import { onlyTree, touching } from "./rules/tent-rules.ts";
import { corner, onlySide, treesTaken } from "./rules/tree-rules.ts";

export const DIFFICULTIES = ["easy", "tricky"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

type Look = () => Finding | undefined;

/** Finds what follows from a board without guessing, always by the simplest rule that applies. */
export class Deducer {
  /** How many findings it has made: a measure of effort that no clock disturbs. */
  work = 0;
  private readonly board: Board;
  /** Simplest first. A rule may count on those before it having nothing left to find. */
  private readonly looks: Look[];
  /** These read only what the puzzle gives, so one look is enough. */
  private openings = [treeTotal, noTree];

  constructor(board: Board, difficulty: Difficulty = "tricky") {
    const { changedTents, changedTrees, changedLanes } = board;
    const [isClassic, isTricky] = [board.rules === "classic", difficulty === "tricky"];
    this.board = board;
    this.looks = [
      () => this.open(),
      changedTents.watch(touching),
      changedLanes.watch(countMet),
      isClassic && changedTents.watch(onlyTree),
      changedTrees.watch((tree) => onlySide(tree, board)),
      isClassic && changedTrees.watch(treesTaken),
      changedLanes.watch(countTight),
      isTricky && changedTrees.watch((tree) => corner(tree, board)),
      isTricky && changedLanes.watch(nextLine),
      isClassic && (() => pairing(board)),
    ].filter((look) => look !== false);
  }

  /** Starts again, with a puzzle of the same size and rules. */
  load(puzzle: Puzzle): void {
    this.board.load(puzzle);
    this.openings = [treeTotal, noTree];
  }

  /** The next finding. Apply it before asking for another: none is given twice. */
  next(): Finding | undefined {
    for (const look of this.looks) {
      const finding = look();
      if (!finding) continue;
      this.work++;
      return finding;
    }
    return undefined;
  }

  /** Applies every deduction there is. False if they lead to a dead end. */
  settle(): boolean {
    for (let finding = this.next(); finding; finding = this.next()) {
      if (finding.isDeadEnd) return false;
      this.board.apply(finding);
    }
    return true;
  }

  private open(): Finding | undefined {
    while (this.openings.length > 0) {
      const finding = this.openings.shift()?.(this.board);
      if (finding) return finding;
    }
    return undefined;
  }
}
