import { Column, NumberColumn } from "./columns.ts";

/** What a journal can take back: anything with numbered cells. */
export interface Cells<Cell> {
  readonly cells: { [index: number]: Cell };
}

/**
 * A list of writes that can be undone and redone. Each entry keeps one value: the one that its cell
 * does not hold at the moment. Undoing and redoing are therefore the same swap.
 */
export class Journal<Cell, Holder extends Cells<Cell>> {
  private readonly holders = new Column<Holder>();
  private readonly indexes = new NumberColumn();
  private readonly others = new Column<Cell>();
  /** How many of the writes are in effect. */
  private applied = 0;

  get length(): number {
    return this.holders.length;
  }

  write(holder: Holder, index: number, value: Cell): void {
    this.holders.push(holder);
    this.indexes.push(index);
    this.others.push(value);
    this.seek(this.length);
  }

  /** Puts every cell as it was after this many writes. */
  seek(count: number): void {
    while (this.applied < count) this.swap(this.applied++);
    while (this.applied > count) this.swap(--this.applied);
  }

  holderAt(entry: number): Holder {
    return this.holders.at(entry);
  }

  indexAt(entry: number): number {
    return this.indexes.at(entry);
  }

  private swap(entry: number): void {
    const { cells } = this.holderAt(entry);
    const index = this.indexAt(entry);
    const held = cells[index] as Cell;
    cells[index] = this.others.at(entry);
    this.others.set(entry, held);
  }
}
