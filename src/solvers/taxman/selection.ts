import type { Claims } from "./claims.ts";
import { PickList } from "./pick-list.ts";
import { Tableau } from "./tableau.ts";
import { Trail } from "./trail.ts";

/** Stands for "no pick" in an exchange that adds or removes a pick outright. */
export const NOTHING = 0;

/**
 * A pick's role, from surely out to surely in. An outsider may still join and a member may still
 * leave; the other two are settled.
 */
const EXCLUDED = 0;
export const OUTSIDER = 1;
export const MEMBER = 2;
const KEPT = 3;

/** A set of picks that is independent in both matroids. Every change is logged on the trail. */
export class Selection {
  readonly trail = new Trail();
  readonly role: Int32Array;
  /** The members and outsiders. */
  readonly open: PickList;
  readonly even: Tableau;
  readonly odd: Tableau;
  /**
   * The even matroid's share of each pick's value; the odd one has the rest. No swap gains by
   * either matroid's shares, which proves that no selection is worth more.
   */
  readonly evenShare: Int32Array;
  private readonly picks: readonly number[];

  constructor(claims: Claims) {
    this.picks = claims.picks;
    this.role = new Int32Array(claims.n + 1);
    this.open = new PickList(claims.n + 1, this.trail);
    this.even = new Tableau(claims, 0, this.trail);
    this.odd = new Tableau(claims, 1, this.trail);
    this.evenShare = new Int32Array(claims.n + 1);
  }

  chosen(): number[] {
    const chosen: number[] = [];
    for (const pick of this.picks) if ((this.role[pick] as number) >= MEMBER) chosen.push(pick);
    return chosen;
  }

  isOpen(pick: number): boolean {
    return this.role[pick] === MEMBER || this.role[pick] === OUTSIDER;
  }

  /** Makes a new pick an outsider. */
  offer(pick: number): void {
    this.trail.write(this.role, pick, OUTSIDER);
    this.open.add(pick);
  }

  /** Members on the cycle leave, and then its outsiders join. */
  exchange(cycle: readonly number[]): void {
    const { role, trail, even, odd } = this;
    const joining = cycle.filter((pick) => role[pick] === OUTSIDER);
    for (const pick of cycle) {
      if (role[pick] !== MEMBER) continue;
      even.remove(pick);
      odd.remove(pick);
      trail.write(role, pick, OUTSIDER);
    }
    for (const pick of joining) {
      even.add(pick);
      odd.add(pick);
      trail.write(role, pick, MEMBER);
    }
  }

  /** Keeps a member in, or an outsider out, for the rest of the branch. */
  settle(pick: number): void {
    const isMember = this.role[pick] === MEMBER;
    this.trail.write(this.role, pick, isMember ? KEPT : EXCLUDED);
    this.open.remove(pick);
    this.even.closeColumnOf(pick);
    this.odd.closeColumnOf(pick);
    if (!isMember) return;
    this.even.closeRowOf(pick);
    this.odd.closeRowOf(pick);
  }
}
