// Finds a way for an arrow between the cards, by A* search.
import type { Point } from "../../../drawing/marks.ts";
import { CLEARANCE, type Reference } from "../arrangement.ts";
import { within, type Card } from "../card.ts";
import { STEP, turned, type Grid, type State } from "./grid.ts";

/** In steps through the open. */
const COST = { turn: 6, fromSide: 3, fromBelow: 8, besideAnotherHead: 14 };
/** The straight part before the tip, which has to hold the head. */
const APPROACH = 12;
/** No arrow ends nearer than this to a corner. */
const CORNER = 9;
const NONE = -1;
/** Each time that a drawing has taken this many visits, its later arrows take less care. */
const PATIENCE = 20_000;
const MOST_HASTE = 12;

/** A point on the edge of a box, and the way out from it. */
interface Port extends Point {
  across: number;
  down: number;
}

interface Entrance extends Port {
  cost: number;
}

interface Goal {
  isReached(state: State): boolean;
  /** No more than the distance that is left to go. */
  distanceFrom(point: Point): number;
}

/** The start of an arrow on the edge of its cell, its corners, and its tip. */
export function wayFromCell(grid: Grid, reference: Reference): Point[] {
  const { card, target } = reference;
  const exits = new Map(exitsOf(reference).map((port) => [stateOutside(grid, port, 4), port]));
  const places = [...exits.keys()].map((state) => grid.pointOf(state));
  // An arrow back to its own object goes round to the top, or it would be too short to see.
  const entrances = entrancesOf(grid, target).filter(({ down }) => card !== target || down < 0);
  const { start, points } = search(grid, target, entrances, {
    isReached: (state) => exits.has(state),
    distanceFrom: (from) =>
      places.reduce(
        (least, { x, y }) => Math.min(least, Math.abs(x - from.x) + Math.abs(y - from.y)),
        Infinity,
      ),
  });

  // The grid passes near the middle of the cell's edge, and the first line is moved on to it.
  const { x, y, down } = exits.get(start) as Port;
  const [first = { x, y }, ...others] = points;
  return [{ x, y }, down === 0 ? { ...first, y } : { ...first, x }, ...others];
}

/** The corners and the tip of an arrow that comes in level from the gutter, near `height`. */
export function wayFromGutter(grid: Grid, target: Card, height: number): Point[] {
  return search(grid, target, entrancesOf(grid, target), {
    isReached: (state) => state % 2 === 0 && grid.next(state, -1) === state,
    distanceFrom: ({ x, y }) => x - grid.left + Math.abs(y - height),
  }).points;
}

/** Searches backwards, from all round the target, and keeps the way that it finds for this arrow. */
function search(grid: Grid, { object }: Card, entrances: Entrance[], goal: Goal) {
  const { spent, onward, isDone } = grid.beginSearch();
  /** The states that are waiting, by the least that a way through them can cost. */
  const queue = new Map<number, State[]>();
  let least = Infinity;
  const haste = Math.min(MOST_HASTE, 1 + Math.floor(grid.visited / PATIENCE));
  function reach(state: State, cost: number, from: State): boolean {
    if (isDone[state] || (spent[state] || Infinity) <= cost) return false;
    spent[state] = cost;
    onward[state] = from;
    const estimate = cost + haste * Math.round(goal.distanceFrom(grid.pointOf(state)) / STEP);
    least = Math.min(least, estimate);
    if (!queue.get(estimate)?.push(state)) queue.set(estimate, [state]);
    return true;
  }

  const ports = new Map<State, Port>();
  for (const port of entrances) {
    const [near, far] = [stateOutside(grid, port, 5), stateOutside(grid, port, APPROACH)];
    const crowding = grid.hasArrowBeside(near) ? COST.besideAnotherHead : 0;
    const cost = port.cost + crowding + grid.costOf(near, object.id) + grid.costOf(far, object.id);
    if (reach(far, cost, NONE)) ports.set(far, port);
  }

  for (;;) {
    const state = queue.get(least)?.pop();
    if (state === undefined) least++;
    else if (!isDone[state]) {
      if (goal.isReached(state)) {
        const points = cornersFrom(state, grid, onward, ports);
        grid.reserve([grid.pointOf(state), ...points], object.id);
        return { start: state, points };
      }
      isDone[state] = 1;
      grid.visited++;
      const cost = spent[state] ?? 0;
      const port = onward[state] === NONE ? ports.get(state) : undefined;
      reach(turned(state), cost + COST.turn, state);
      for (const way of port ? [port.across + port.down] : [-1, 1]) {
        const next = grid.next(state, way);
        reach(next, cost + grid.costOf(next, object.id), state);
      }
    }
  }
}

function cornersFrom(start: State, grid: Grid, onward: Int32Array, ports: Map<State, Port>) {
  const corners: Point[] = [];
  let state = start;
  for (let next = onward[state] ?? NONE; next !== NONE; next = onward[state] ?? NONE) {
    if (next === turned(state)) corners.push(grid.pointOf(state));
    state = next;
  }
  const { x, y, across, down } = ports.get(state) as Port;
  return [...corners, { x: x + CLEARANCE * across, y: y + CLEARANCE * down }];
}

/** An arrow leaves by the bottom of its cell, or by a side that has no cell or label next to it. */
function exitsOf({ card, cell }: Reference): Port[] {
  const { x, y, width, height } = within(card, cell);
  const row = card.cells.filter((other) => other.y === cell.y);
  const isLast = row.every((other) => other.x <= cell.x);
  const isFirst = row.every((other) => other.x >= cell.x) && (cell.labelBox?.x ?? 0) === 0;
  return [
    { x: x + width / 2, y: y + height - 1, across: 0, down: 1 },
    ...(isLast ? [{ x: x + width - 1, y: y + height / 2, across: 1, down: 0 }] : []),
    ...(isFirst ? [{ x: x + 1, y: y + height / 2, across: -1, down: 0 }] : []),
  ];
}

/** Where an arrow may end. It had best end near the object's name. */
function entrancesOf(grid: Grid, { x, y, width, height }: Card): Entrance[] {
  const entrances: Entrance[] = [];
  const away = (distance: number) => Math.round(Math.abs(distance) / STEP / 2);
  const onGrid = (length: number) => Math.ceil(length / STEP) * STEP;
  for (let at = grid.left + onGrid(x + CORNER - grid.left); at <= x + width - CORNER; at += STEP) {
    const cost = away(at - x - Math.min(width / 2, 40));
    entrances.push(
      { x: at, y, across: 0, down: -1, cost },
      { x: at, y: y + height, across: 0, down: 1, cost: cost + COST.fromBelow },
    );
  }
  for (let at = onGrid(y + CORNER); at <= y + height - CORNER; at += STEP) {
    const side = { y: at, down: 0, cost: away(at - y - 14) + COST.fromSide };
    if (x - APPROACH >= grid.left) entrances.push({ ...side, x, across: -1 });
    if (x + width + APPROACH <= grid.right) entrances.push({ ...side, x: x + width, across: 1 });
  }
  return entrances;
}

/** The first state that is at least `distance` out from a port. */
function stateOutside(grid: Grid, { x, y, across, down }: Port, distance: number): State {
  const reach = distance + STEP / 2;
  return grid.stateAt({ x: x + across * reach, y: y + down * reach }, down !== 0);
}
