/** What a journal can take back: anything with numbered cells. */
export interface Cells<Cell> {
  readonly cells: { [index: number]: Cell };
}

const FIRST_CAPACITY = 1024;

/**
 * A list of writes that can be undone and redone. Each entry keeps one value: the one that its cell
 * does not hold at the moment. Undoing and redoing are therefore the same swap.
 */
export class Journal<Cell, Holder extends Cells<Cell>> {
  private readonly holders: Holder[] = [];
  private indexes = new Int32Array(FIRST_CAPACITY);
  private readonly others: Cell[] = [];
  /** How many of the writes are in effect. */
  private applied = 0;

  get length(): number {
    return this.holders.length;
  }

  write(holder: Holder, index: number, value: Cell): void {
    const entry = this.length;
    if (entry === this.indexes.length) {
      const larger = new Int32Array(2 * entry);
      larger.set(this.indexes);
      this.indexes = larger;
    }
    this.holders.push(holder);
    this.indexes[entry] = index;
    this.others.push(value);
    this.seek(entry + 1);
  }

  /** Puts every cell as it was after this many writes. */
  seek(count: number): void {
    while (this.applied < count) this.swap(this.applied++);
    while (this.applied > count) this.swap(--this.applied);
  }

  holderAt(entry: number): Holder {
    return this.holders[entry] as Holder;
  }

  indexAt(entry: number): number {
    return this.indexes[entry] as number;
  }

  private swap(entry: number): void {
    const { cells } = this.holderAt(entry);
    const index = this.indexAt(entry);
    const held = cells[index] as Cell;
    cells[index] = this.others[entry] as Cell;
    this.others[entry] = held;
  }
}
