import { MEMBER, NOTHING, OUTSIDER, type Selection } from "./selection.ts";

/**
 * The swaps that a selection allows. An arc from a member to an outsider is a swap in the even
 * matroid, and one from an outsider to a member is a swap in the odd. Each costs the share that it
 * loses, which is never negative, and a cycle costs the value that it loses.
 *
 * A pick's arcs are listed when first needed, and reused until the selection changes.
 */
export class ExchangeGraph {
  /** After `expand`, a pick's arcs lie in `head` and `cost` from `start[pick]` to `end[pick]`. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  readonly head: Int16Array;
  readonly cost: Int16Array;
  private readonly selection: Selection;
  private readonly found: Int32Array;
  private arcCount = 0;
  private horizon = 0;

  constructor(selection: Selection) {
    const size = selection.role.length;
    this.selection = selection;
    this.start = new Int32Array(size);
    this.end = new Int32Array(size);
    // Members and outsiders, joined both ways to each other and to NOTHING.
    const mostArcs = Math.ceil((size * size) / 2) + 2 * size;
    this.head = new Int16Array(mostArcs);
    this.cost = new Int16Array(mostArcs);
    this.found = new Int32Array(size);
  }

  /** Forgets the arcs. From now on, those that cost `horizon` or more are left out. */
  reset(horizon: number): void {
    this.start.fill(-1);
    this.arcCount = 0;
    this.horizon = horizon;
  }

  expand(pick: number): void {
    if (this.start[pick] !== -1) return;
    this.start[pick] = this.arcCount;
    if (pick === NOTHING) this.expandNothing();
    else if (this.selection.role[pick] === MEMBER) this.expandMember(pick);
    else this.expandOutsider(pick);
    this.end[pick] = this.arcCount;
  }

  private expandNothing(): void {
    const { picks, role, even } = this.selection;
    for (const pick of picks) {
      if (role[pick] === MEMBER) this.addArc(pick, this.oddLoss(pick, NOTHING));
      else if (role[pick] === OUTSIDER) {
        const cost = this.evenLoss(NOTHING, pick);
        if (cost < this.horizon && even.hasRoomFor(pick)) this.addArc(pick, cost);
      }
    }
  }

  private expandMember(member: number): void {
    const { role, even } = this.selection;
    this.addArc(NOTHING, this.evenLoss(member, NOTHING));
    const count = even.listReplacements(member, this.found);
    for (let at = 0; at < count; at++) {
      const pick = this.found[at] as number;
      if (role[pick] === OUTSIDER) this.addArc(pick, this.evenLoss(member, pick));
    }
  }

  private expandOutsider(outsider: number): void {
    const { odd } = this.selection;
    if (odd.hasRoomFor(outsider)) {
      this.addArc(NOTHING, this.oddLoss(NOTHING, outsider));
      return;
    }
    const count = odd.listReplaceable(outsider, this.found);
    for (let at = 0; at < count; at++) {
      const member = this.found[at] as number;
      this.addArc(member, this.oddLoss(member, outsider));
    }
  }

  private evenLoss(leaving: number, joining: number): number {
    const { evenShare } = this.selection;
    return (evenShare[leaving] as number) - (evenShare[joining] as number);
  }

  private oddLoss(leaving: number, joining: number): number {
    return leaving - joining - this.evenLoss(leaving, joining);
  }

  private addArc(head: number, cost: number): void {
    if (cost >= this.horizon) return;
    this.head[this.arcCount] = head;
    this.cost[this.arcCount++] = cost;
  }
}
