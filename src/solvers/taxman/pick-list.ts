import type { Trail } from "./trail.ts";

/** Picks in no order, with O(1) removal that the trail can undo. */
export class PickList {
  private readonly picks: Int32Array;
  private readonly indexOf: Int32Array;
  private readonly count = new Int32Array(1);
  private readonly trail: Trail;

  constructor(size: number, trail: Trail) {
    this.picks = new Int32Array(size);
    this.indexOf = new Int32Array(size);
    this.trail = trail;
  }

  size(): number {
    return this.count[0] as number;
  }

  at(index: number): number {
    return this.picks[index] as number;
  }

  add(pick: number): void {
    this.place(pick, this.size());
    this.trail.write(this.count, 0, this.size() + 1);
  }

  /** The pick moves just past the end, so restoring the count brings it back. */
  remove(pick: number): void {
    const last = this.size() - 1;
    this.place(this.at(last), this.indexOf[pick] as number);
    this.place(pick, last);
    this.trail.write(this.count, 0, last);
  }

  private place(pick: number, index: number): void {
    this.picks[index] = pick;
    this.indexOf[pick] = index;
  }
}
