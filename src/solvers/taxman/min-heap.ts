import { doubled } from "./doubled.ts";

/** A key packs a distance above this many bits of pick, so that one comparison orders both. */
const PICK_BITS = 10;

/** A binary heap of picks below 1,024, nearest first. */
export class MinHeap {
  private keys: Int32Array = new Int32Array(256);
  private size = 0;

  isEmpty(): boolean {
    return this.size === 0;
  }

  clear(): void {
    this.size = 0;
  }

  push(pick: number, distance: number): void {
    if (this.size === this.keys.length) this.keys = doubled(this.keys);
    const { keys } = this;
    const key = (distance << PICK_BITS) | pick;
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      const above = keys[parent] as number;
      if (above <= key) break;
      keys[hole] = above;
      hole = parent;
    }
    keys[hole] = key;
  }

  leastDistance(): number {
    return (this.keys[0] as number) >> PICK_BITS;
  }

  pop(): number {
    const { keys } = this;
    const least = keys[0] as number;
    const size = --this.size;
    const last = keys[size] as number;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && (keys[child + 1] as number) < (keys[child] as number)) child++;
      const below = keys[child] as number;
      if (below >= last) break;
      keys[hole] = below;
      hole = child;
    }
    keys[hole] = last;
    return least & ((1 << PICK_BITS) - 1);
  }
}
