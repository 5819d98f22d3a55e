import type { Puzzle } from "../../engine/tents/puzzle.ts";
import { requireSolvable } from "../../engine/tents/require-puzzle.ts";
import { Deadline, type SolveOptions } from "./deadline.ts";
import { search, USUAL_PATIENCE, type TentsResult } from "./search.ts";

export { TimeLimitError, type SolveOptions } from "./deadline.ts";
export type { TentsResult } from "./search.ts";

/**
 * Tells whether the tents already placed lead to no solution, one or many. Grass is ignored.
 * Throws a `TimeLimitError` if time runs out first.
 */
export function solveTents(puzzle: Puzzle, options: SolveOptions = {}): TentsResult {
  const deadline = new Deadline(options);
  requireSolvable(puzzle);
  const { solutions, tents } = search(puzzle, [], { deadline, patience: USUAL_PATIENCE });
  return { solutions, tents };
}
