import { type Claims, pickOf } from "./claims.ts";
import { CoreFinder } from "./core-finder.ts";
import { Peeler } from "./peeler.ts";
import type { Relaxation } from "./relaxation.ts";
import { MEMBER } from "./selection.ts";

export interface Pass {
  /** Only sets worth more than this are sought. */
  floor: number;
  /** Takes each better set, and returns the new floor. */
  onFound: (picks: number[]) => number;
  shouldStop: (nodes: number) => boolean;
}

/** Branch and bound over sets of picks. */
export class Search {
  nodes = 0;
  private floor = 0;
  private readonly claims: Claims;
  private readonly relaxation: Relaxation;
  private readonly peeler: Peeler;
  private readonly cores: CoreFinder;
  private readonly losses: Int32Array;

  constructor(claims: Claims, relaxation: Relaxation) {
    this.claims = claims;
    this.relaxation = relaxation;
    this.peeler = new Peeler(claims);
    this.losses = new Int32Array(claims.n + 1);
    this.cores = new CoreFinder(claims, this.losses);
  }

  /** Returns whether the pass ran to its end, which proves that nothing better was missed. */
  run(pass: Pass): boolean {
    const { selection, rootValue } = this.relaxation;
    const mark = selection.trail.mark();
    this.nodes = 0;
    this.floor = pass.floor;
    this.relaxation.price(this.claims.picks, rootValue - pass.floor, this.losses);
    const finished = this.explore(rootValue, pass);
    selection.trail.rewind(mark);
    return finished;
  }

  private explore(bound: number, pass: Pass): boolean {
    if (pass.shouldStop(this.nodes++)) return false;
    const { relaxation, peeler } = this;
    const { selection } = relaxation;
    const chosen = selection.chosen();
    peeler.load(this.claims.madeBy(chosen));
    if (peeler.isClear()) {
      this.floor = pass.onFound(chosen);
      return true;
    }
    const core = this.chooseCore(peeler.stuck(), bound - this.floor);
    const mark = selection.trail.mark();
    for (const [index, banned] of core.entries()) {
      for (const dearer of core.slice(index + 1)) selection.settle(dearer);
      const loss = relaxation.ban(banned, bound - this.floor);
      if (loss !== undefined && !this.explore(bound - loss, pass)) return false;
      selection.trail.rewind(mark);
    }
    return true;
  }

  private chooseCore(stuck: readonly number[], gap: number): number[] {
    const { role } = this.relaxation.selection;
    const members: number[] = [];
    for (const claim of stuck) {
      const pick = pickOf(claim);
      this.losses[pick] = gap;
      if (role[pick] === MEMBER && members.at(-1) !== pick) members.push(pick);
    }
    this.relaxation.price(members, gap, this.losses);
    return this.cores.choose(stuck, gap);
  }
}
