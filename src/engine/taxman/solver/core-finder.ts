import { type Claims, pickOf } from "./claims.ts";
import { Peeler } from "./peeler.ts";

/**
 * Chooses what to branch on. A core is a set of picks that cannot all be played, though they could
 * without any one of them. Settled picks are left out, as they make no branch.
 */
export class CoreFinder {
  private readonly claims: Claims;
  private readonly peeler: Peeler;
  private readonly losses: Int32Array;

  constructor(claims: Claims, losses: Int32Array) {
    this.claims = claims;
    this.peeler = new Peeler(claims);
    this.losses = losses;
  }

  /** The core with the least work below it, cheapest pick first. Empty if no ban is in reach. */
  choose(stuck: readonly number[], gap: number): number[] {
    const { peeler, losses } = this;
    const lossOf = (claim: number): number => losses[pickOf(claim)] as number;
    let best: number[] = [];
    let leastWork = Infinity;
    for (const layer of this.byLayer(stuck)) {
      const open = layer.filter((claim) => lossOf(claim) < gap);
      open.sort((a, b) => lossOf(a) - lossOf(b));
      peeler.load(layer);
      for (let attempt = 0; attempt < 3; attempt++) {
        const core = this.shrink(open);
        if (core.length === 0) return [];
        let work = 0;
        for (const claim of core) work += Math.exp((-2 * lossOf(claim)) / gap);
        if (work < leastWork) {
          leastWork = work;
          best = core;
        }
        if (!peeler.dropIfStillStuck(core.at(-1) as number)) break;
      }
    }
    return best.map(pickOf);
  }

  private shrink(open: readonly number[]): number[] {
    const { peeler } = this;
    const mark = peeler.mark();
    const core: number[] = [];
    for (const claim of open) {
      if (peeler.stands(claim) && !peeler.dropIfStillStuck(claim)) core.push(claim);
    }
    peeler.rewind(mark);
    return core;
  }

  private byLayer(stuck: readonly number[]): number[][] {
    const layers: number[][] = [];
    for (const claim of stuck) (layers[this.claims.layer[claim] as number] ??= []).push(claim);
    return Object.values(layers);
  }
}
