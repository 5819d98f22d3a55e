import type { ExchangeGraph } from "./exchange-graph.ts";
import { MinHeap } from "./min-heap.ts";
import { NOTHING } from "./selection.ts";

/**
 * The distances from and to NOTHING, the hub of the exchange graph. Their sum is the cheapest
 * cycle through the hub, and their differences bound the distance between any two picks.
 */
export class Landmark {
  readonly from: Int32Array;
  readonly to: Int32Array;
  private readonly heap = new MinHeap();

  constructor(size: number) {
    this.from = new Int32Array(size);
    this.to = new Int32Array(size);
  }

  /** The graph must be fully expanded. Distances are capped at `limit`. */
  survey(graph: ExchangeGraph, limit: number): void {
    this.sweep(this.from, limit, graph.firstOut, graph.nextOut, graph.head, graph.cost);
    this.sweep(this.to, limit, graph.firstIn, graph.nextIn, graph.tail, graph.cost);
  }

  private sweep(
    distance: Int32Array,
    limit: number,
    firstArc: Int32Array,
    nextArc: Int32Array,
    farEnd: Int32Array,
    cost: Int32Array,
  ): void {
    const { heap } = this;
    distance.fill(limit);
    distance[NOTHING] = 0;
    heap.push(NOTHING, 0);
    while (!heap.isEmpty()) {
      const here = heap.leastDistance();
      const pick = heap.pop();
      if (here !== distance[pick]) continue;
      for (let arc = firstArc[pick] as number; arc >= 0; arc = nextArc[arc] as number) {
        const next = farEnd[arc] as number;
        const there = here + (cost[arc] as number);
        if (there >= (distance[next] as number)) continue;
        distance[next] = there;
        heap.push(next, there);
      }
    }
  }
}
