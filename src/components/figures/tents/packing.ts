// A game as a link holds it. A cell is one number, counted along the rows.
import * as z from "zod/mini";
import { LIMITS } from "../../../engine/limits.ts";
import type { Cell } from "../../../engine/tents/position.ts";
import { hasCounts, noCounts, RULE_SETS } from "../../../engine/tents/puzzle.ts";
import { between } from "../../player/share/forms.ts";
import type { Move, TentsScenario } from "./scenario.ts";

/** Each check is recorded probe by probe, so checks times pieces must stay within reason. */
const MOST_CHECKED = 200_000;

const side = between(1, LIMITS.boardSide);
const cell = between(0, LIMITS.boardSide ** 2);
const counts = z.array(z.nullable(z.int()));
const move = z.union([
  z.tuple([z.enum(["pitch", "strike"]), cell]),
  z.tuple([z.enum(["grass", "mow", "tie"])], cell),
  z.tuple([z.literal("check")]),
]);
const form = z.strictObject({
  size: z.tuple([side, side]),
  rules: z.enum(RULE_SETS),
  trees: z.array(cell),
  tents: z.array(cell),
  grass: z.optional(z.array(cell)),
  counts: z.optional(z.tuple([counts, counts])),
  title: z.optional(z.string()),
  tentSymbol: z.optional(z.string()),
  treeSymbol: z.optional(z.string()),
  moves: z.array(move),
});

export function packGame({ puzzle, moves }: TentsScenario): unknown {
  const { rows, cols, trees, tents, grass, rowCounts, colCounts, ...rest } = puzzle;
  requireFewChecks({ puzzle, moves });
  const numberOf = ({ row, col }: Cell) => row * cols + col;
  const cellsOf = (each: Move) =>
    "cell" in each ? [each.cell] : "cells" in each ? each.cells : [];
  return {
    size: [rows, cols],
    rules: rest.rules,
    trees: trees.map(numberOf),
    tents: tents.map(numberOf),
    grass: grass?.map(numberOf),
    counts: hasCounts(puzzle) ? [rowCounts, colCounts] : undefined,
    title: rest.title,
    tentSymbol: rest.tentSymbol,
    treeSymbol: rest.treeSymbol,
    moves: moves.map((each) => [each.action, ...cellsOf(each).map(numberOf)]),
  };
}

export function unpackGame(data: unknown): TentsScenario {
  const {
    size: [rows, cols],
    trees,
    tents,
    grass,
    counts,
    moves,
    ...rest
  } = form.parse(data);
  function cellAt(number: number): Cell {
    if (number >= rows * cols) throw new RangeError("It names a cell that is outside its board.");
    return { row: Math.floor(number / cols), col: number % cols };
  }
  function moveOf([action, ...numbers]: z.infer<typeof move>): Move {
    if (action === "check") return { action };
    const cells = numbers.map(cellAt);
    return action === "pitch" || action === "strike"
      ? { action, cell: cells[0] as Cell }
      : { action, cells };
  }
  const [rowCounts, colCounts] = counts ?? [noCounts(rows), noCounts(cols)];
  const pieces = { trees: trees.map(cellAt), tents: tents.map(cellAt), grass: grass?.map(cellAt) };
  const scenario = {
    puzzle: { ...rest, rows, cols, ...pieces, rowCounts, colCounts },
    moves: moves.map(moveOf),
  };
  requireFewChecks(scenario);
  return scenario;
}

function requireFewChecks({ puzzle, moves }: TentsScenario): void {
  const made = (wanted: Move["action"]) => moves.filter(({ action }) => action === wanted).length;
  if (made("check") * (puzzle.trees.length + puzzle.tents.length + made("pitch")) > MOST_CHECKED)
    throw new RangeError("It checks a large board too many times to replay.");
}
