import { CycleFinder } from "./cycle-finder.ts";
import { ExchangeGraph } from "./exchange-graph.ts";
import { Landmark } from "./landmark.ts";
import { NOTHING, type Selection } from "./selection.ts";

const UNPRICED = -1;

/**
 * Works out what the bound would lose if a member left or an outsider joined. A pick that would
 * lose the whole gap between the bound and the floor is settled where it is.
 */
export class Pricer {
  gap = 0;
  private graph: ExchangeGraph;
  private readonly selection: Selection;
  private readonly finder: CycleFinder;
  private readonly landmark: Landmark;
  private readonly losses: Int32Array;

  constructor(selection: Selection) {
    const size = selection.role.length;
    this.selection = selection;
    this.graph = new ExchangeGraph(selection);
    this.finder = new CycleFinder(size);
    this.landmark = new Landmark(size);
    this.losses = new Int32Array(size);
  }

  /**
   * Starts on the current selection. It lists the whole graph, which then holds good whenever the
   * trail returns to this point.
   */
  prepare(graph: ExchangeGraph, gap: number): void {
    const { selection } = this;
    this.graph = graph;
    this.gap = gap;
    this.losses.fill(UNPRICED);
    graph.reset(gap);
    // Downwards, because settling a pick fills its place from the end.
    for (let at = selection.open.size() - 1; at >= 0; at--) {
      const pick = selection.open.at(at);
      graph.expand(pick);
      if (graph.isDeadEnd(pick)) selection.settle(pick);
    }
    graph.expand(NOTHING);
    this.landmark.survey(graph, gap);
  }

  /** At most the gap, which is also the answer for a settled pick. */
  lossOf(pick: number): number {
    const { gap, landmark, losses, selection } = this;
    if (!selection.isOpen(pick)) return gap;
    if (losses[pick] !== UNPRICED) return losses[pick] as number;
    const throughHub = (landmark.from[pick] as number) + (landmark.to[pick] as number);
    const loss = this.finder.search(this.graph, pick, Math.min(gap, throughHub), landmark);
    losses[pick] = loss;
    if (loss >= gap) selection.settle(pick);
    return loss;
  }

  /** Settles every pick that can be, which makes the graph smaller for the whole branch. */
  settleAll(): void {
    const { gap, landmark } = this;
    const { open } = this.selection;
    for (let at = open.size() - 1; at >= 0; at--) {
      const pick = open.at(at);
      if ((landmark.from[pick] as number) + (landmark.to[pick] as number) >= gap) this.lossOf(pick);
    }
  }
}
