import { count } from "../../../engine/wording.ts";
import { deadEnd, deduction, type Finding } from "../finding.ts";
import { isOpen, isTent, type Lane, type Square } from "../grid.ts";
import { areGrass, named } from "../phrases.ts";

/** A lane that has all its tents is grass everywhere else. */
export function countMet(lane: Lane): Finding | undefined {
  const wanted = lane.count;
  if (wanted === null || lane.tents < wanted) return undefined;
  if (lane.tents > wanted) {
    return deadEnd("count-met", () => ({
      message: `${lane.toString()} has ${count(lane.tents, "tent")}, but its count is ${wanted}.`,
      because: lane.squares.filter(isTent),
      lane,
    }));
  }
  if (lane.open === 0) return undefined;
  return deduction("count-met", { grass: lane.squares.filter(isOpen) }, () => {
    const has = wanted === 0 ? "has a count of 0" : `already has its ${count(wanted, "tent")}`;
    return {
      message: `${lane.toString()} ${has}, so the rest of it is grass.`,
      because: lane.squares.filter(isTent),
      lane,
    };
  });
}

/**
 * A run of n open cells holds at most ⌈n / 2⌉ tents. When a lane needs every run filled,
 * a run of odd length can be filled in only one way. With room to spare, no cell is certain.
 */
export function countTight(lane: Lane): Finding | undefined {
  const needed = neededBy(lane);
  if (needed === 0 || lane.open > 2 * needed) return undefined;
  const runs = runsOf(lane);
  const room = runs.reduce((sum, run) => sum + Math.ceil(run.length / 2), 0);
  if (room > needed) return undefined;
  if (room < needed) {
    return deadEnd("count-tight", () => ({
      message: `${needs(lane, needed)}, but has room for ${room === 0 ? "none" : `only ${room}`}.`,
      because: runs.flat(),
      lane,
    }));
  }
  const tents: Square[] = [];
  const grass: Square[] = [];
  for (const run of runs) {
    if (run.length % 2 === 0) continue;
    run.forEach((square, place) => (place % 2 === 0 ? tents : grass).push(square));
  }
  if (tents.length === 0) return undefined;
  return deduction("count-tight", { tents, grass }, () => {
    const result = `${named(tents)} must hold ${tents.length === 1 ? "a tent" : "tents"}`;
    return {
      message: `${needs(lane, needed)} and has room for just ${room}, so ${result}.`,
      because: runs.flat(),
      lane,
    };
  });
}

/** A cell alongside a lane is grass if a tent there would leave the lane too little room. */
export function nextLine(lane: Lane): Finding | undefined {
  const needed = neededBy(lane);
  // One tent alongside takes room for two at most.
  if (needed === 0 || lane.open > 2 * (needed + 1)) return undefined;
  const before = roomAlong(lane.squares);
  if ((before.at(-1) ?? 0) > needed + 1) return undefined;
  const after = roomAlong(lane.squares.toReversed()).reverse();
  const isTouched = (square: Square, place: number): boolean =>
    isOpen(square) && (before[place - 2] ?? 0) + (after[place + 2] ?? 0) < needed;
  const grass = lane.neighbours.flatMap((next) => next.squares.filter(isTouched));
  if (grass.length === 0) return undefined;
  return deduction("next-line", { grass }, () => {
    const premise = `every way to place ${needed === 1 ? "it" : "them"} touches ${named(grass)}`;
    const result = grass.length === 1 ? areGrass(grass) : "those are grass";
    return {
      message: `${needs(lane, needed)}, and ${premise}, so ${result}.`,
      because: lane.squares.filter(isOpen),
      lane,
    };
  });
}

function neededBy(lane: Lane): number {
  return lane.count === null ? 0 : lane.count - lane.tents;
}

function needs(lane: Lane, needed: number): string {
  return `${lane.toString()} needs ${count(needed, lane.tents > 0 ? "more tent" : "tent")}`;
}

/** The unbroken stretches of open squares. */
export function runsOf(lane: Lane): Square[][] {
  const runs: Square[][] = [];
  let run: Square[] | undefined;
  for (const square of lane.squares) {
    if (!isOpen(square)) run = undefined;
    else if (run) run.push(square);
    else runs.push((run = [square]));
  }
  return runs;
}

/** For each square, the most tents that fit up to and including it. */
function roomAlong(squares: readonly Square[]): number[] {
  let room = 0;
  let isTaken = false;
  return squares.map((square) => {
    isTaken = !isTaken && isOpen(square);
    if (isTaken) room++;
    return room;
  });
}
