import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { LIMITS } from "../../../engine/limits.ts";
import { parsePuzzle } from "../../../engine/tents/parse-puzzle.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { gradeTents } from "../../../solvers/tents/grade.ts";

const FOLDER = "public/puzzles";

/** The site's puzzles by their files' names without the extension, smallest first. */
export function readLibrary(): Map<string, Puzzle> {
  const files = readdirSync(FOLDER).filter((file) => !file.startsWith("."));
  const entries = files.sort().map((file) => [parse(file).name, readPuzzle(file)] as const);
  return new Map(entries.sort(([, a], [, b]) => a.rows * a.cols - b.rows * b.cols));
}

function readPuzzle(file: string): Puzzle {
  try {
    return { title: parse(file).name, ...parsePuzzle(readFileSync(join(FOLDER, file))) };
  } catch (cause) {
    throw new Error(`${FOLDER}/${file}: ${(cause as Error).message}`, { cause });
  }
}

export const SHELVES = ["Simple rules", "Easy", "Tricky", "Needs guessing"] as const;

/** The picker's heading for a puzzle, which the solver decides. */
export function shelfOf(puzzle: Puzzle): (typeof SHELVES)[number] {
  if (puzzle.rules === "simple") return "Simple rules";
  if (Math.max(puzzle.rows, puzzle.cols) > LIMITS.solvedSide) return "Needs guessing";
  return ({ easy: "Easy", tricky: "Tricky", search: "Needs guessing" } as const)[
    gradeTents(puzzle)
  ];
}
