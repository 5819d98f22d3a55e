/** A binary heap of integers. */
export class MinHeap {
  private readonly keys: number[] = [];
  size = 0;

  push(key: number): void {
    const { keys } = this;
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

  /** The heap must not be empty. */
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
    return least;
  }
}
