import type { Puzzle } from "../../engine/tents/puzzle.ts";
import { requireSolvable } from "../../engine/tents/require-puzzle.ts";
import { Board } from "./board.ts";
import { Deducer, DIFFICULTIES, type Difficulty } from "./deducer.ts";

export type Grade = Difficulty | "search";

/**
 * The simplest deductions that solve a puzzle from the tents already placed. Deductions never
 * solve a puzzle with no solution or with many, so those are graded "search" too.
 */
export function gradeTents(puzzle: Puzzle): Grade {
  requireSolvable(puzzle);
  const solves = (difficulty: Difficulty): boolean => {
    const board = new Board(puzzle);
    return new Deducer(board, difficulty).settle() && board.open === 0;
  };
  return DIFFICULTIES.find(solves) ?? "search";
}
