import type { Puzzle } from "../../engine/tents/puzzle.ts";
import { requireSolvable } from "../../engine/tents/require-puzzle.ts";
import { Deadline, type SolveOptions } from "./deadline.ts";
import { search, type TentsResult } from "./search.ts";
import type { SolveStep } from "./steps.ts";

export const MOST_STEPS = 20_000;

export interface Explanation extends TentsResult {
  steps: SolveStep[];
  /** Whether the steps stop short. `solutions` and `tents` are right either way. */
  truncated: boolean;
}

/** Solves as `solveTents` does, and keeps each step. */
export function explainTents(puzzle: Puzzle, options: SolveOptions = {}): Explanation {
  const deadline = new Deadline(options);
  requireSolvable(puzzle);
  const steps: SolveStep[] = [];
  const { solutions, tents, gaveUp } = search(puzzle, [], {
    deadline,
    patience: MOST_STEPS,
    onStep: (step) => steps.push(step),
  });
  const truncated = gaveUp || steps.length > MOST_STEPS;
  return { steps: steps.slice(0, MOST_STEPS), solutions, tents, truncated };
}
