// Random small puzzles, and all their solutions by brute force.
import * as fc from "fast-check";
import { beside, modelStatus } from "./tents-model.js";

export const key = ({ row, col }) => `${row},${col}`;
export const keys = (cells) => cells.map(key).sort();
const touch = (a, b) => Math.abs(a.row - b.row) <= 1 && Math.abs(a.col - b.col) <= 1;

export function cellsOf({ rows, cols }) {
  return Array.from({ length: rows * cols }, (_, at) => ({
    row: Math.floor(at / cols),
    col: at % cols,
  }));
}

export function emptyCells(puzzle) {
  const taken = new Set(keys([...puzzle.trees, ...puzzle.tents]));
  return cellsOf(puzzle).filter((cell) => !taken.has(key(cell)));
}

/** Every set of tents that solves the puzzle and includes those already placed. */
export function allSolutions(puzzle) {
  const spots = emptyCells(puzzle).filter((cell) => puzzle.trees.some((t) => beside(cell, t)));
  const solutions = [];
  function extend(tents, from) {
    const status = modelStatus({ ...puzzle, tents });
    if (status === "solved") solutions.push(keys(tents));
    if (status === "invalid") return;
    for (let at = from; at < spots.length; at++) {
      if (!tents.some((tent) => touch(tent, spots[at]))) extend([...tents, spots[at]], at + 1);
    }
  }
  extend(puzzle.tents, 0);
  return solutions;
}

/** Plants a solution, so that many boards have one, and then may hide counts or spoil it. */
function build({ rows, cols, rules, drops, shown, placed, stray, swap }) {
  const cells = cellsOf({ rows, cols });
  const [trees, planted] = [[], []];
  const isEmpty = (cell) => !trees.includes(cell) && !planted.includes(cell);
  for (const [at, side] of drops) {
    const tent = cells[at % cells.length];
    const sides = cells.filter((cell) => beside(cell, tent) && isEmpty(cell));
    if (!isEmpty(tent) || sides.length === 0 || planted.some((t) => touch(t, tent))) continue;
    planted.push(tent);
    trees.push(sides[side % sides.length]);
  }
  const countsOf = (axis, length, offset) =>
    Array.from({ length }, (_, index) =>
      shown[offset + index] ? planted.filter((tent) => tent[axis] === index).length : null,
    );
  const [rowCounts, colCounts] = [countsOf("row", rows, 0), countsOf("col", cols, rows)];
  const puzzle = {
    rows,
    cols,
    rules,
    trees,
    tents: planted.slice(0, placed),
    rowCounts,
    colCounts,
  };
  const extra = stray && cells[stray.at % cells.length];
  if (extra && isEmpty(extra)) puzzle[stray.kind].push(extra);
  if (swap) rowCounts.push(rowCounts.shift());
  return puzzle;
}

const rarely = (arbitrary, usual) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(usual), weight: 4 });
const flags = (flag) => fc.array(flag, { minLength: 12, maxLength: 12 });
const side = fc.constantFrom(1, 2, 3, 4, 4, 5, 5, 5, 6);

export const smallPuzzles = fc
  .noBias(
    fc.record({
      rows: side,
      cols: side,
      rules: rarely(fc.constant("simple"), "classic"),
      drops: fc.array(fc.tuple(fc.nat(999), fc.nat(11)), { maxLength: 14, size: "max" }),
      shown: fc.oneof(
        flags(fc.constant(true)),
        flags(fc.boolean()),
        flags(rarely(fc.constant(true), false)),
      ),
      placed: rarely(fc.nat(4), 0),
      stray: rarely(fc.record({ at: fc.nat(999), kind: fc.constantFrom("trees", "tents") })),
      swap: rarely(fc.boolean(), false),
    }),
  )
  .map(build);
