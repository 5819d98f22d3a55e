// The heap as a grid of points, with what it costs an arrow to pass through each.
import type { ObjectId } from "../../../../java/trace/snapshot.ts";
import type { Box, Point } from "../../../drawing/marks.ts";
import { labelWidth, within, type Card } from "../card.ts";
import { GUTTER_END, HEAP_MARGIN, type Columns } from "../columns.ts";

export const STEP = 6;
const CAPTIONS_HEIGHT = 20;
/** Nothing is forbidden, so there is always a way. */
const COST = { open: 1, nearCard: 2, card: 6, crossing: 7, sharing: 14, writing: 120 };

/** A point and a way of travel through it: 2 × the point's number, and 1 more for up or down. */
export type State = number;

export function turned(state: State): State {
  return state ^ 1;
}

/** What a search knows of each state. */
interface Notes {
  /** The cost of the best way from it to the target, or 0 if none has been found. */
  spent: Int32Array;
  /** The next state on that way. */
  onward: Int32Array;
  isDone: Uint8Array;
}

export class Grid {
  readonly left: number;
  readonly right: number;
  /** How many states the searches so far have visited. */
  visited = 0;
  private readonly columns: number;
  private readonly rows: number;
  private readonly costs: Uint8Array;
  /** For each state, the object whose arrow already runs there. */
  private readonly users: Int32Array;
  private notes: Notes | undefined;

  constructor(cards: readonly Card[], { heapLeft, heapWidth }: Columns) {
    const bottom = Math.max(0, ...cards.map(({ y, height }) => y + height));
    this.left = heapLeft - GUTTER_END;
    this.columns = Math.floor((GUTTER_END + heapWidth + HEAP_MARGIN - 1) / STEP) + 1;
    this.right = this.left + (this.columns - 1) * STEP;
    this.rows = Math.floor(bottom / STEP) + 5;
    this.costs = new Uint8Array(this.columns * this.rows).fill(COST.open);
    this.users = new Int32Array(2 * this.costs.length);

    this.cover({ x: 0, y: 0, width: this.right, height: CAPTIONS_HEIGHT }, 0, COST.writing);
    for (const card of cards) this.cover(card, 7, COST.nearCard);
    for (const card of cards) this.cover(card, 3, COST.card);
    for (const card of cards) {
      for (const box of writingOn(card)) this.cover(within(card, box), 3, COST.writing);
    }
  }

  /** One search after another uses the same arrays, which are large. */
  beginSearch(): Notes {
    const { length } = this.users;
    this.notes ??= {
      spent: new Int32Array(length),
      onward: new Int32Array(length),
      isDone: new Uint8Array(length),
    };
    this.notes.spent.fill(0);
    this.notes.isDone.fill(0);
    return this.notes;
  }

  /** Keeps the arrows to other objects off a line. */
  reserve(points: readonly Point[], id: ObjectId): void {
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const [across, down] = [to.x - from.x, to.y - from.y];
      const steps = Math.ceil((2 * Math.hypot(across, down)) / STEP) || 1;
      for (let step = 0; step <= steps; step++) {
        const at = { x: from.x + (across * step) / steps, y: from.y + (down * step) / steps };
        this.users[this.stateAt(at, Math.abs(down) > Math.abs(across))] = id;
      }
    });
  }

  /** Arrows to one object may share a line. */
  costOf(state: State, id: ObjectId): number {
    const along = this.users[state];
    return (
      (this.costs[state >> 1] ?? 0) +
      (along && along !== id ? COST.sharing : 0) +
      (this.users[turned(state)] ? COST.crossing : 0)
    );
  }

  hasArrowBeside(state: State): boolean {
    return [-1, 1].some((way) => this.users[turned(this.next(turned(state), way))]);
  }

  /** One step on, with `way` 1 or -1. At the edge of the grid it is the same state. */
  next(state: State, way: number): State {
    if (state % 2 === 1) {
      const next = state + 2 * way * this.columns;
      return next >= 0 && next < this.users.length ? next : state;
    }
    const column = ((state >> 1) % this.columns) + way;
    return column >= 0 && column < this.columns ? state + 2 * way : state;
  }

  stateAt({ x, y }: Point, isVertical: boolean): State {
    const index = (length: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.round(length / STEP)));
    const point = index(y, this.rows) * this.columns + index(x - this.left, this.columns);
    return 2 * point + Number(isVertical);
  }

  pointOf(state: State): Point {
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
