import { isAnswered, type Variable } from "./variables.ts";

/** Each dead end counts this much more than the one before, so old ones fade. */
const GROWTH = 1.05;
const TOO_LARGE = 1e100;

/** A binary heap that offers the variable most involved in recent dead ends. */
export class Activity {
  private readonly all: Variable[] = [];
  private readonly heap: Variable[] = [];
  private reward = 1;

  add(variable: Variable): void {
    this.all.push(variable);
    this.offer(variable);
  }

  /** Makes a variable available again, once its answer is taken back. */
  offer(variable: Variable): void {
    if (variable.heapPlace < 0) this.rise(variable, this.heap.length);
  }

  bump(variable: Variable): void {
    variable.activity += this.reward;
    if (variable.heapPlace >= 0) this.rise(variable, variable.heapPlace);
  }

  fade(): void {
    this.reward *= GROWTH;
    if (this.reward < TOO_LARGE) return;
    for (const variable of this.all) variable.activity /= TOO_LARGE;
    this.reward /= TOO_LARGE;
  }

  /** Removes and returns the busiest variable with no answer. */
  takeBusiest(): Variable | undefined {
    for (let top = this.heap[0]; top; top = this.heap[0]) {
      const last = this.heap.pop();
      if (last && last !== top) this.sink(last);
      top.heapPlace = -1;
      if (!isAnswered(top)) return top;
    }
    return undefined;
  }

  private rise(variable: Variable, from: number): void {
    let place = from;
    while (place > 0) {
      const above = (place - 1) >> 1;
      const parent = this.heap[above] as Variable;
      if (parent.activity >= variable.activity) break;
      this.put(parent, place);
      place = above;
    }
    this.put(variable, place);
  }

  private sink(variable: Variable): void {
    let place = 0;
    while (2 * place + 1 < this.heap.length) {
      const left = this.heap[2 * place + 1] as Variable;
      const right = this.heap[2 * place + 2];
      const child = right && right.activity > left.activity ? right : left;
      if (child.activity <= variable.activity) break;
      const below = child.heapPlace;
      this.put(child, place);
      place = below;
    }
    this.put(variable, place);
  }

  private put(variable: Variable, place: number): void {
    this.heap[place] = variable;
    variable.heapPlace = place;
  }
}
