import { LIMITS } from "../../engine/limits.ts";

/** What keeps a run small and quick, whatever the reader types. */
export const PROGRAM_LIMITS = {
  steps: LIMITS.programSteps,
  sourceLength: 20_000,
  nesting: 200,
  setSize: 1_000,
  stringLength: 20_000,
  outputLength: 100_000,
  callDepth: 150,
  /** Unfinished statements and expressions, over all calls. Spares JavaScript's own stack. */
  evaluationDepth: 900,
  /** Counts the work that makes no step, such as arithmetic. */
  operations: 1_000_000,
} as const;
