import { expose } from "comlink";
import type { Puzzle } from "../../../../engine/tents/puzzle.ts";
import { explainTents } from "../../../../solvers/tents/explain.ts";
import { generateTents } from "../../../../solvers/tents/generator/generate-tents.ts";
import { hintTents } from "../../../../solvers/tents/hint.ts";
import { solveTents } from "../../../../solvers/tents/solve-tents.ts";
import type { TentsExplanation } from "../scenario.ts";

const TIME = { milliseconds: 15_000 };

const solver = {
  hint: (puzzle: Puzzle) => hintTents(puzzle, TIME),
  explain(puzzle: Puzzle): TentsExplanation {
    const explanation = explainTents(puzzle, TIME);
    if (puzzle.tents.length === 0 || explanation.solutions > 1) return explanation;
    return { ...explanation, withoutTents: solveTents({ ...puzzle, tents: [] }, TIME).solutions };
  },
  count: (puzzle: Puzzle) => solveTents(puzzle, { milliseconds: 3000 }).solutions,
  generate: generateTents,
};

export type Solver = typeof solver;

expose(solver);
