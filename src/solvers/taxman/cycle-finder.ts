import type { ExchangeGraph } from "./exchange-graph.ts";
import type { Landmark } from "./landmark.ts";
import { MinHeap } from "./min-heap.ts";

const UNREACHED = 2 ** 20;

/** Dijkstra's search for the cheapest exchange cycle through a pick. */
export class CycleFinder {
  /** After a search with a blank landmark, exact wherever it is less than the cost found. */
  readonly distance: Int32Array;
  readonly reached: Int32Array;
  reachedCount = 0;
  private readonly previous: Int32Array;
  private readonly heap = new MinHeap();

  constructor(size: number) {
    this.distance = new Int32Array(size).fill(UNREACHED);
    this.reached = new Int32Array(size);
    this.previous = new Int32Array(size);
  }

  /**
   * The cost of the cheapest cycle, or `limit` if none is cheaper. A tie goes to the path found
   * first, so the cycle has no shortcut of equal cost, and its swaps can all be made at once.
   */
  search(graph: ExchangeGraph, source: number, limit: number, landmark: Landmark): number {
    const { heap, distance, previous, reached } = this;
    const { from, to } = landmark;
    const fromSource = from[source] as number;
    const toSource = to[source] as number;
    for (let at = 0; at < this.reachedCount; at++) distance[reached[at] as number] = UNREACHED;
    let reachedCount = 0;
    let cheapest = limit;
    reached[reachedCount++] = source;
    distance[source] = 0;
    heap.clear();
    heap.push(source, 0);
    while (!heap.isEmpty() && heap.leastDistance() < cheapest) {
      const here = heap.leastDistance();
      const pick = heap.pop();
      if (here !== distance[pick]) continue;
      graph.expand(pick);
      const { firstOut, nextOut, head, cost } = graph;
      for (let arc = firstOut[pick] as number; arc >= 0; arc = nextOut[arc] as number) {
        const there = here + (cost[arc] as number);
        if (there >= cheapest) continue;
        const next = head[arc] as number;
        if (next === source) {
          cheapest = there;
          previous[source] = pick;
        }
        if (there >= (distance[next] as number)) continue;
        // By the triangle inequality, the way back costs at least either difference.
        if (there + fromSource - (from[next] as number) >= cheapest) continue;
        if (there + (to[next] as number) - toSource >= cheapest) continue;
        if (!graph.contains(next)) continue;
        if (distance[next] === UNREACHED) reached[reachedCount++] = next;
        distance[next] = there;
        previous[next] = pick;
        heap.push(next, there);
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
