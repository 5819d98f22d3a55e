// Finds a way for an arrow between the cards, by A* search on a grid.
import type { ObjectId } from "../../../../java/trace/snapshot.ts";
import type { Box, Point } from "../../../drawing/marks.ts";
import { labelWidth, within, type Card, type Cell } from "../card.ts";

const STEP = 6;
/** How far the grid reaches into the gutter, and how near to the captions. */
const MARGIN = { left: 9, top: 20 };
/** Nothing is forbidden, so there is always a way. A step in the open costs 1. */
const COST = {
  turn: 6,
  crossing: 7,
  sharing: 14,
  nearCard: 2,
  card: 6,
  writing: 80,
  fromSide: 3,
  fromBelow: 8,
};
/** The straight part before the tip, which has to hold the head. */
const APPROACH = 13;

/** A point on the edge of a box, and the way out from it. */
interface Port extends Point {
  across: number;
  down: number;
}

interface Entrance {
  port: Port;
  cost: number;
}

/** A state is a point of the grid and a way of travel: 2 × point, and 1 more for up and down. */
type State = number;

export class Router {
  private readonly left: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly costs: Uint8Array;
  /** For each state, the object whose arrow already runs there. */
  private readonly users: Int32Array;

  constructor(cards: readonly Card[], heapLeft: number, width: number) {
    const bottom = Math.max(0, ...cards.map(({ y, height }) => y + height));
    this.left = heapLeft - MARGIN.left;
    this.columns = Math.floor((width - 1 - this.left) / STEP) + 1;
    this.rows = Math.floor(bottom / STEP) + 4;
    this.costs = new Uint8Array(this.columns * this.rows).fill(1);
    this.users = new Int32Array(2 * this.costs.length);

    this.cover({ x: 0, y: 0, width, height: MARGIN.top }, 0, COST.writing);
    for (const card of cards) this.cover(card, 7, COST.nearCard);
    for (const card of cards) this.cover(card, 3, COST.card);
    for (const card of cards) {
      for (const box of writingOn(card)) this.cover(within(card, box), 1, COST.writing);
    }
  }

  /** Keeps other arrows off a line. */
  reserve(points: readonly Point[], id: ObjectId): void {
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const [across, down] = [to.x - from.x, to.y - from.y];
      const steps = Math.ceil((2 * Math.hypot(across, down)) / STEP) || 1;
      const isVertical = Math.abs(down) > Math.abs(across);
      for (let step = 0; step <= steps; step++) {
        const share = step / steps;
        const point = this.nearest({ x: from.x + across * share, y: from.y + down * share });
        this.users[2 * point + Number(isVertical)] = id;
      }
    });
  }

  /** The start of an arrow on the edge of a cell, its corners, and its tip. */
  fromCell(card: Card, cell: Cell, target: Card): Point[] {
    const { x, y, width, height } = within(card, cell);
    const row = card.cells.filter((other) => other.y === cell.y);
    const ports: Port[] = [{ x: x + width / 2, y: y + height - 1, across: 0, down: 1 }];
    const middle = y + height / 2;
    if (row.every((other) => other.x <= cell.x)) {
      ports.push({ x: x + width - 1, y: middle, across: 1, down: 0 });
    }
    if (row.every((other) => other.x >= cell.x) && (cell.labelBox?.x ?? 0) === 0) {
      ports.push({ x: x + 1, y: middle, across: -1, down: 0 });
    }
    const exits = new Map(ports.map((port) => [this.stateOutside(port, 3), port]));
    const places = [...exits.keys()].map((state) => this.pointOf(state));
    // An arrow back to its own object goes round to the top, or it would be too short to see.
    const entrances = this.entrancesOf(target).filter(
      ({ port }) => card !== target || port.down < 0,
    );
    const { end, points } = this.search(target.object.id, entrances, {
      isEnd: (state) => exits.has(state),
      estimate: (from) =>
        Math.min(...places.map(({ x, y }) => Math.abs(x - from.x) + Math.abs(y - from.y))),
    });

    // The grid passes near the middle of the cell's edge, and the first line is moved on to it.
    const port = exits.get(end) as Port;
    const [first = port, ...others] = points;
    const aligned = port.down === 0 ? { x: first.x, y: port.y } : { x: port.x, y: first.y };
    return [{ x: port.x, y: port.y }, aligned, ...others];
  }

  /** The corners and the tip of an arrow that comes in level from the gutter, near `height`. */
  fromGutter(height: number, target: Card): Point[] {
    return this.search(target.object.id, this.entrancesOf(target), {
      isEnd: (state) => state % (2 * this.columns) === 0,
      estimate: ({ x, y }) => x - this.left + Math.abs(y - height),
    }).points;
  }

  /** Searches backwards, from all round the target. `estimate` is the distance still to go. */
  private search(
    id: ObjectId,
    starts: Entrance[],
    goal: { isEnd(state: State): boolean; estimate(from: Point): number },
  ): { end: State; points: Point[] } {
    const spent = new Int32Array(this.users.length);
    const previous = new Int32Array(this.users.length);
    /** The states that are waiting, by the least that a way through them can cost. */
    const queue: State[][] = [];
    const reach = (state: State, cost: number, from: State) => {
      if ((spent[state] || Infinity) <= cost) return;
      spent[state] = cost;
      previous[state] = from;
      (queue[cost + Math.round(goal.estimate(this.pointOf(state)) / STEP)] ??= []).push(state);
    };

    const entrances = new Map<State, Port>();
    for (const { port, cost } of starts) {
      const [near, far] = [this.stateOutside(port, 5), this.stateOutside(port, APPROACH)];
      entrances.set(far, port);
      // Two heads that are one step apart run into each other.
      const crowding = this.neighbours(near ^ 1).some((each) => this.users[each ^ 1])
        ? COST.sharing
        : 0;
      reach(far, cost + crowding + this.costOf(near, id) + this.costOf(far, id), -1);
    }

    for (let least = 0; ; least++) {
      const waiting = queue[least];
      for (let state = waiting?.pop(); state !== undefined; state = waiting?.pop()) {
        if (goal.isEnd(state))
          return { end: state, points: this.trace(state, previous, entrances, id) };
        const cost = spent[state] ?? 0;
        reach(state ^ 1, cost + COST.turn, state);
        for (const next of this.neighbours(state)) reach(next, cost + this.costOf(next, id), state);
      }
    }
  }

  private trace(end: State, previous: Int32Array, entrances: Map<State, Port>, id: ObjectId) {
    const points: Point[] = [];
    let state = end;
    for (let next = previous[state] ?? -1; next >= 0; next = previous[state] ?? -1) {
      if (next === (state ^ 1)) points.push(this.pointOf(state));
      state = next;
    }
    const { x, y, across, down } = entrances.get(state) as Port;
    points.push({ x: x + 1.5 * across, y: y + 1.5 * down });
    this.reserve([this.pointOf(end), ...points], id);
    return points;
  }

  /** Where an arrow may end. It had best end near the header, and not near a corner. */
  private entrancesOf({ x, y, width, height }: Card): Entrance[] {
    const along = (start: number, length: number, origin: number, best: number) => {
      const places: [place: number, cost: number][] = [];
      const first = origin + Math.ceil((start + 9 - origin) / STEP) * STEP;
      for (let place = first; place <= start + length - 9; place += STEP) {
        places.push([place, Math.round(Math.abs(place - start - best) / STEP / 2)]);
      }
      return places;
    };
    const right = this.left + (this.columns - 1) * STEP;
    const entrances: Entrance[] = [
      ...along(x, width, this.left, Math.min(width / 2, 40)).flatMap(([at, cost]) => [
        { port: { x: at, y, across: 0, down: -1 }, cost },
        { port: { x: at, y: y + height, across: 0, down: 1 }, cost: cost + COST.fromBelow },
      ]),
      ...along(y, height, 0, 14).flatMap(([at, cost]) => [
        { port: { x, y: at, across: -1, down: 0 }, cost: cost + COST.fromSide },
        { port: { x: x + width, y: at, across: 1, down: 0 }, cost: cost + COST.fromSide },
      ]),
    ];
    return entrances.filter(({ port }) => {
      const outside = port.x + port.across * APPROACH;
      return outside >= this.left && outside <= right;
    });
  }

  private neighbours(state: State): State[] {
    const isVertical = state % 2 === 1;
    const point = state >> 1;
    const [place, places, stride] = isVertical
      ? [Math.floor(point / this.columns), this.rows, 2 * this.columns]
      : [point % this.columns, this.columns, 2];
    if (place === 0) return [state + stride];
    return place === places - 1 ? [state - stride] : [state - stride, state + stride];
  }

  /** Arrows to one object may share a line. */
  private costOf(state: State, id: ObjectId): number {
    const [along, across] = [this.users[state], this.users[state ^ 1]];
    return (
      (this.costs[state >> 1] ?? 0) +
      (along && along !== id ? COST.sharing : 0) +
      (across ? COST.crossing : 0)
    );
  }

  /** The first state that is at least `distance` out from a port. */
  private stateOutside({ x, y, across, down }: Port, distance: number): State {
    const reach = distance + STEP / 2;
    return 2 * this.nearest({ x: x + across * reach, y: y + down * reach }) + Math.abs(down);
  }

  private nearest({ x, y }: Point): number {
    const index = (length: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.round(length / STEP)));
    return index(y, this.rows) * this.columns + index(x - this.left, this.columns);
  }

  private pointOf(state: State): Point {
    const point = state >> 1;
    return {
      x: this.left + (point % this.columns) * STEP,
      y: Math.floor(point / this.columns) * STEP,
    };
  }

  private cover({ x, y, width, height }: Box, margin: number, cost: number): void {
    const first = Math.max(0, Math.ceil((x - margin - this.left) / STEP));
    const last = Math.min(this.columns - 1, Math.floor((x + width + margin - this.left) / STEP));
    for (let row = Math.ceil((y - margin) / STEP); row * STEP <= y + height + margin; row++) {
      this.costs.fill(cost, row * this.columns + first, row * this.columns + last + 1);
    }
  }
}

/** The parts of a card that an arrow would make hard to read. */
function writingOn({ header, cells, width, height }: Card): Box[] {
  if (cells.length === 0) return [{ x: 0, y: 0, width, height }];
  const labels = cells.flatMap((cell) => {
    const { label, labelBox } = cell;
    if (!labelBox) return [];
    const spare = labelBox.x < 0 ? 0 : Math.max(0, labelBox.width - labelWidth(label));
    return within(cell, { ...labelBox, x: labelBox.x + spare / 2, width: labelBox.width - spare });
  });
  return [...(header ? [header] : []), ...cells, ...labels];
}
