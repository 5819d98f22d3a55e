import type { Claims } from "./claims.ts";
import { CycleFinder } from "./cycle-finder.ts";
import { ExchangeGraph } from "./exchange-graph.ts";
import { Landmark } from "./landmark.ts";
import { NOTHING, Selection } from "./selection.ts";

/**
 * The parity bound: the most valuable selection that is independent in both matroids. Every
 * playable set is independent in both, so none is worth more.
 */
export class Relaxation {
  readonly selection: Selection;
  /** The selection's value before anything is banned. */
  readonly rootValue: number = 0;
  private readonly finder: CycleFinder;
  /** Never surveyed, so it prunes nothing: new shares need every distance. */
  private readonly blank: Landmark;

  constructor(claims: Claims) {
    const size = claims.n + 1;
    this.selection = new Selection(claims);
    this.finder = new CycleFinder(size);
    this.blank = new Landmark(size);
    const graph = new ExchangeGraph(this.selection);
    for (const pick of claims.picks) {
      this.rootValue += this.insert(graph, pick);
      this.selection.trail.forget();
    }
  }

  /**
   * Removes a member for good and returns the loss, unless that is `limit` or more. The graph must
   * be that of the current selection, with a horizon of at least `limit`.
   */
  ban(graph: ExchangeGraph, member: number, limit: number): number | undefined {
    const loss = this.finder.search(graph, member, limit, this.blank);
    if (loss >= limit) return undefined;
    this.reshare(loss);
    this.selection.exchange(this.finder.cycle());
    this.selection.settle(member);
    return loss;
  }

  /** Offers one more pick, and returns the gain. */
  private insert(graph: ExchangeGraph, pick: number): number {
    const { selection, finder } = this;
    const { evenShare } = selection;
    selection.offer(pick);
    // Its arcs are costed as if it were worth nothing, so that none is negative: first the arcs
    // out, with no odd share, and then the arcs in, with no even share.
    evenShare[pick] = (evenShare[NOTHING] as number) + pick;
    graph.reset(pick);
    graph.expand(pick);
    evenShare[pick] = evenShare[NOTHING] as number;
    const loss = finder.search(graph, pick, pick, this.blank);
    evenShare[pick] = (evenShare[NOTHING] as number) + pick;
    this.reshare(loss);
    if (loss < pick) selection.exchange(finder.cycle());
    return pick - loss;
  }

  /** Shifts the shares so that the cycle just found costs nothing, and no arc turns negative. */
  private reshare(loss: number): void {
    const { evenShare, trail } = this.selection;
    const { reached, reachedCount, distance } = this.finder;
    for (let at = 0; at < reachedCount; at++) {
      const pick = reached[at] as number;
      const slack = loss - (distance[pick] as number);
      if (slack > 0) trail.write(evenShare, pick, (evenShare[pick] as number) - slack);
    }
  }
}
