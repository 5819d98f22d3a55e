// Boards that are solved or nearly so, and their picture with no verdict on it.
import type { Random } from "../../../../engine/random.ts";
import { around, EIGHT_WAYS, FOUR_WAYS, type Ways } from "../../../../engine/tents/neighbours.ts";
import { cellOf, type Cell } from "../../../../engine/tents/position.ts";
import { hasCounts, type Puzzle, type Rules } from "../../../../engine/tents/puzzle.ts";
import { Layout } from "../../../../solvers/tents/generator/layout.ts";
import type { Scene } from "../../../drawing/marks.ts";
import { isNarrow } from "../../../drawing/widths.ts";
import { nameOf, namesOf } from "../../../views/tents/cells.ts";
import { drawBoard } from "../../../views/tents/draw-board.ts";
import { layOutBoard, MARGIN } from "../../../views/tents/layout.ts";
import { unjudgedModelOf } from "../../../views/tents/model.ts";
import { anyOf } from "./chance.ts";

/** An empty cell next to this one, if there is any. */
export function emptyCellNear(random: Random, puzzle: Puzzle, cell: Cell, ways: Ways) {
  const filled = namesOf([...puzzle.trees, ...puzzle.tents]);
  const isOnBoard = ({ row, col }: Cell) =>
    row >= 0 && row < puzzle.rows && col >= 0 && col < puzzle.cols;
  const cells = around(cell, ways).filter((near) => isOnBoard(near) && !filled.has(nameOf(near)));
  return random.pick(cells.map(cellOf));
}

/** A solved board, after a slip or two of the kinds that a player makes, or none. */
export function playedBoard(random: Random, rules: Rules): Puzzle {
  const layout = new Layout(random.between(4, 5), 5);
  layout.fill(random.between(3, 4), random);
  const puzzle = {
    ...layout.toPuzzle(rules),
    tents: [...layout.pairs].map(([, tent]) => cellOf(tent)),
  };
  const addNear = (pieces: Cell[], cell: Cell, ways: Ways) => {
    const near = emptyCellNear(random, puzzle, cell, ways);
    if (near) pieces.push(near);
  };
  const strike = () => puzzle.tents.pop() as Cell;
  const slips = [
    strike,
    () => addNear(puzzle.tents, strike(), EIGHT_WAYS),
    () => addNear(puzzle.tents, anyOf(random, puzzle.trees), FOUR_WAYS),
    () => addNear(puzzle.trees, anyOf(random, puzzle.tents), EIGHT_WAYS),
  ];
  for (const slip of random.shuffled(slips).slice(0, random.between(0, 2))) slip();
  return puzzle;
}

export function drawUnjudged(puzzle: Puzzle, width: number, subject?: Cell): Scene {
  const room = { width, height: isNarrow(width) ? 230 : 320 };
  const layout = layOutBoard(puzzle, room, { hasCounts: hasCounts(puzzle) });
  const picture = { ...unjudgedModelOf(puzzle), subjects: subject && [subject] };
  return {
    height: MARGIN + layout.height + layout.countsMargin + 4,
    description: describe(puzzle),
    marks: [drawBoard(picture, layout, { playable: false })],
  };
}

function describe(puzzle: Puzzle): string {
  const { rows, cols, trees, tents, rowCounts, colCounts } = puzzle;
  const names = (cells: Cell[]) => cells.map(nameOf).sort().join(" ");
  const counts = hasCounts(puzzle)
    ? ` Row counts: ${rowCounts.join(", ")}. Column counts: ${colCounts.join(", ")}.`
    : "";
  return `A board of ${rows} rows and ${cols} columns. Trees: ${names(trees)}. Tents: ${names(tents)}.${counts}`;
}
