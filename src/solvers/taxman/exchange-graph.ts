import { doubled } from "./doubled.ts";
import { MEMBER, NOTHING, OUTSIDER, type Selection } from "./selection.ts";

const NO_ARC = -1;
const UNEXPANDED = -2;
const FIRST_ROOM = 512;

/**
 * The swaps that a selection allows. An arc from a member to an outsider is a swap in the even
 * matroid, and one from an outsider to a member is a swap in the odd. Each costs the share that it
 * loses, which is never negative, and a cycle costs the value that it loses.
 *
 * A pick's arcs are listed when first needed, and reused until the next reset.
 */
export class ExchangeGraph {
  /** Each pick's arcs out and in, as linked lists of arc numbers that end with a negative one. */
  readonly firstOut: Int32Array;
  readonly firstIn: Int32Array;
  nextOut: Int32Array = new Int32Array(FIRST_ROOM);
  nextIn: Int32Array = new Int32Array(FIRST_ROOM);
  tail: Int32Array = new Int32Array(FIRST_ROOM);
  head: Int32Array = new Int32Array(FIRST_ROOM);
  cost: Int32Array = new Int32Array(FIRST_ROOM);
  private readonly selection: Selection;
  private readonly found: Int32Array;
  private arcCount = 0;
  private horizon = 0;

  constructor(selection: Selection) {
    const size = selection.role.length;
    this.selection = selection;
    this.firstOut = new Int32Array(size);
    this.firstIn = new Int32Array(size);
    this.found = new Int32Array(size);
  }

  /** Forgets the arcs. From now on, those that cost `horizon` or more are left out. */
  reset(horizon: number): void {
    this.firstOut.fill(UNEXPANDED);
    this.firstIn.fill(NO_ARC);
    this.arcCount = 0;
    this.horizon = horizon;
  }

  expand(pick: number): void {
    if (this.firstOut[pick] !== UNEXPANDED) return;
    this.firstOut[pick] = NO_ARC;
    if (pick === NOTHING) this.expandNothing();
    else if (this.selection.role[pick] === MEMBER) this.expandMember(pick);
    else this.expandOutsider(pick);
  }

  isDeadEnd(pick: number): boolean {
    return this.firstOut[pick] === NO_ARC;
  }

  /** A pick may have been settled since the arcs into it were listed. */
  contains(pick: number): boolean {
    return pick === NOTHING || this.selection.isOpen(pick);
  }

  private expandNothing(): void {
    const { open, role, even } = this.selection;
    for (let at = open.size() - 1; at >= 0; at--) {
      const pick = open.at(at);
      if (role[pick] === MEMBER) this.addArc(NOTHING, pick, this.oddLoss(pick, NOTHING));
      else {
        const cost = this.evenLoss(NOTHING, pick);
        // A negative cost rules out room, and is quicker to test.
        if (cost >= 0 && cost < this.horizon && even.hasRoomFor(pick))
          this.addArc(NOTHING, pick, cost);
      }
    }
  }

  private expandMember(member: number): void {
    const { role, even } = this.selection;
    this.addArc(member, NOTHING, this.evenLoss(member, NOTHING));
    const count = even.listReplacements(member, this.found);
    for (let at = 0; at < count; at++) {
      const pick = this.found[at] as number;
      if (role[pick] === OUTSIDER) this.addArc(member, pick, this.evenLoss(member, pick));
    }
  }

  private expandOutsider(outsider: number): void {
    const { odd } = this.selection;
    const cost = this.oddLoss(NOTHING, outsider);
    if (cost >= 0 && odd.hasRoomFor(outsider)) {
      this.addArc(outsider, NOTHING, cost);
      return;
    }
    const count = odd.listReplaceable(outsider, this.found);
    for (let at = 0; at < count; at++) {
      const member = this.found[at] as number;
      this.addArc(outsider, member, this.oddLoss(member, outsider));
    }
  }

  private evenLoss(leaving: number, joining: number): number {
    const { evenShare } = this.selection;
    return (evenShare[leaving] as number) - (evenShare[joining] as number);
  }

  private oddLoss(leaving: number, joining: number): number {
    return leaving - joining - this.evenLoss(leaving, joining);
  }

  private addArc(tail: number, head: number, cost: number): void {
    if (cost >= this.horizon) return;
    const arc = this.arcCount++;
    if (arc === this.tail.length) this.grow();
    this.tail[arc] = tail;
    this.head[arc] = head;
    this.cost[arc] = cost;
    this.nextOut[arc] = this.firstOut[tail] as number;
    this.nextIn[arc] = this.firstIn[head] as number;
    this.firstOut[tail] = this.firstIn[head] = arc;
  }

  private grow(): void {
    this.nextOut = doubled(this.nextOut);
    this.nextIn = doubled(this.nextIn);
    this.tail = doubled(this.tail);
    this.head = doubled(this.head);
    this.cost = doubled(this.cost);
  }
}
