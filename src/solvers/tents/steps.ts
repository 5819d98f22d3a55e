import type { Cell } from "../../engine/tents/position.ts";
import type { Line } from "../../engine/tents/problems.ts";

export type RuleName =
  | "tree-total"
  | "no-tree"
  | "touching"
  | "count-met"
  | "only-tree"
  | "only-side"
  | "trees-taken"
  | "count-tight"
  | "corner"
  | "next-line"
  | "pairing";

/** What the solver did, and why. `tents`, `grass` and `pairs` are what the step adds. */
export interface SolveStep {
  /** A backtrack first restores the board to just before the latest open guess, and closes it. */
  kind:
    "solve.deduce" | "solve.guess" | "solve.contradiction" | "solve.backtrack" | "solve.solution";
  /** Given with deductions and contradictions. */
  rule?: RuleName;
  message: string;
  /** The cells that justify the step. */
  because: Cell[];
  line?: Line;
  tents: Cell[];
  grass: Cell[];
  pairs: [tree: Cell, tent: Cell][];
}
