import { expose } from "comlink";
import { generateTents } from "../../../../engine/tents/generator/generate-tents.ts";
import type { Puzzle } from "../../../../engine/tents/puzzle.ts";
import { explainTents } from "../../../../engine/tents/solver/explain.ts";
import { hintTents } from "../../../../engine/tents/solver/hint.ts";
import { solveTents } from "../../../../engine/tents/solver/solve-tents.ts";

const solver = {
  hint: (puzzle: Puzzle) => hintTents(puzzle, { milliseconds: 15_000 }),
  explain: (puzzle: Puzzle) => explainTents(puzzle, { milliseconds: 15_000 }),
  count: (puzzle: Puzzle) => solveTents(puzzle, { milliseconds: 3000 }).solutions,
  generate: generateTents,
};

export type Solver = typeof solver;

expose(solver);
