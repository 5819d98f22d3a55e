import { Random, type Seed } from "../../../engine/random.ts";
import { RULE_SETS, type Puzzle, type Rules } from "../../../engine/tents/puzzle.ts";
import { requireSolvableSize } from "../../../engine/tents/require-puzzle.ts";
import { DIFFICULTIES, type Difficulty } from "../deducer.ts";
import { Layout } from "./layout.ts";
import { Repair } from "./repair.ts";
import { Trial } from "./trial.ts";

export interface GenerateOptions {
  rows: number;
  cols: number;
  /** The deductions that a classic puzzle needs. A simple puzzle is only sure to be solvable. */
  difficulty?: Difficulty;
  rules?: Rules;
  /** The same options and seed give the same puzzle. Random if missing. */
  seed?: Seed;
}

const CELLS_TO_A_TREE = 5;
/** The smallest boards have no tricky puzzle with fewer trees than this. */
const FEWEST_TRICKY_TREES = 4;

/** A new puzzle, with no tents on it. */
export function generateTents(options: GenerateOptions): Puzzle {
  const { rows, cols, difficulty, rules, seed } = checked(options);
  const random = new Random(seed);
  const fewest = rules === "classic" && difficulty === "tricky" ? FEWEST_TRICKY_TREES : 1;
  const trees = Math.max(fewest, Math.floor((rows * cols) / CELLS_TO_A_TREE));
  // Only a tiny board, where few layouts are tricky, is likely to need a second start.
  for (;;) {
    const layout = new Layout(rows, cols);
    layout.fill(trees, random);
    if (rules === "simple" || refine(layout, difficulty, random)) return layout.toPuzzle(rules);
  }
}

/** Makes a layout need exactly the difficulty. False if it gets nowhere. */
function refine(layout: Layout, difficulty: Difficulty, random: Random): boolean {
  const mostMoves = 20 * layout.pairs.size;
  const repair = new Repair(layout, difficulty, random);
  if (!repair.finish(mostMoves)) return false;
  if (difficulty === "easy") return true;
  const easy = new Trial(layout.toPuzzle("classic"), "easy");
  for (let moves = 0; moves < mostMoves && easy.doubt === 0; moves++) {
    repair.wander();
    easy.run(layout.toPuzzle("classic"));
  }
  return easy.doubt > 0;
}

function checked(options: GenerateOptions): Required<GenerateOptions> {
  const given = Object(options) as GenerateOptions;
  const { rows, cols, difficulty = "easy", rules = "classic", seed = Math.random() } = given;
  requireSolvableSize(rows, cols);
  requireOneOf("The difficulty is", difficulty, DIFFICULTIES);
  requireOneOf("The rules are", rules, RULE_SETS);
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw new RangeError(`The seed is a number or a string, not ${String(seed)}.`);
  }
  if (rows * cols < 2) {
    throw new RangeError("A 1 × 1 board has no room for a tree and its tent. Make it larger.");
  }
  // Two cells wide, the counts alone tell all that the tricky deductions could.
  const isCramped = Math.min(rows, cols) < 3 || rows * cols < 15;
  if (isCramped && rules === "classic" && difficulty === "tricky") {
    const advice = `Make it at least 4 × 4 or 3 × 5, or ask for "easy"`;
    throw new RangeError(`A ${rows} × ${cols} board is too small for a tricky puzzle. ${advice}.`);
  }
  return { rows, cols, difficulty, rules, seed };
}

function requireOneOf(subject: string, value: string, allowed: readonly string[]): void {
  if (allowed.includes(value)) return;
  const choices = allowed.map((choice) => `"${choice}"`).join(" or ");
  throw new RangeError(`${subject} ${choices}, not ${JSON.stringify(value)}.`);
}
