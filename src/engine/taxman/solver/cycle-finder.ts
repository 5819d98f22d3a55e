import type { ExchangeGraph } from "./exchange-graph.ts";
import { MinHeap } from "./min-heap.ts";

const UNREACHED = 2 ** 20;
/** A heap key is a distance followed by this many bits of pick. */
const PICK_BITS = 10;

/** Dijkstra's search for the cheapest exchange cycle through a pick. */
export class CycleFinder {
  /** After a search, exact wherever it is less than the cost found. */
  readonly distance: Int32Array;
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly previous: Int32Array;
  private readonly heap = new MinHeap();
  private readonly graph: ExchangeGraph;

  constructor(graph: ExchangeGraph) {
    const size = graph.start.length;
    this.graph = graph;
    this.distance = new Int32Array(size).fill(UNREACHED);
    this.reached = new Int32Array(size);
    this.previous = new Int32Array(size);
  }

  /**
   * The cost of the cheapest cycle, or `limit` if none is cheaper. A tie goes to the path found
   * first, so the cycle has no shortcut of equal cost, and its swaps can all be made at once.
   */
  search(source: number, limit: number): number {
    const { graph, heap, distance, previous, reached } = this;
    const { start, end, head, cost } = graph;
    for (let at = 0; at < this.reachedCount; at++) distance[reached[at] as number] = UNREACHED;
    let reachedCount = 0;
    let cheapest = limit;
    reached[reachedCount++] = source;
    distance[source] = 0;
    heap.size = 0;
    heap.push(source);
    while (heap.size > 0) {
      const key = heap.pop();
      const pick = key & ((1 << PICK_BITS) - 1);
      const here = key >> PICK_BITS;
      if (here >= cheapest) break;
      if (here !== distance[pick]) continue;
      graph.expand(pick);
      for (let arc = start[pick] as number, last = end[pick] as number; arc < last; arc++) {
        const there = here + (cost[arc] as number);
        if (there >= cheapest) continue;
        const next = head[arc] as number;
        if (next === source) {
          cheapest = there;
          previous[source] = pick;
        } else if (there < (distance[next] as number)) {
          if (distance[next] === UNREACHED) reached[reachedCount++] = next;
          distance[next] = there;
          previous[next] = pick;
          heap.push((there << PICK_BITS) | next);
        }
      }
    }
    this.reachedCount = reachedCount;
    return cheapest;
  }

  /** The picks on the cycle that the last search found. */
  cycle(): number[] {
    const source = this.reached[0] as number;
    const cycle = [source];
    let pick = this.previous[source] as number;
    for (; pick !== source; pick = this.previous[pick] as number) cycle.push(pick);
    return cycle;
  }
}
