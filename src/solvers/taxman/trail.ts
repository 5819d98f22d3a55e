import { doubled } from "./doubled.ts";

/** A log of writes, so that the search backs out of a branch without copying its state. */
export class Trail {
  private readonly arrays: Int32Array[] = [];
  private indices: Int32Array = new Int32Array(1024);
  private oldValues: Int32Array = new Int32Array(1024);
  private length = 0;

  write(array: Int32Array, index: number, value: number): void {
    const entry = this.length++;
    if (entry === this.indices.length) {
      this.indices = doubled(this.indices);
      this.oldValues = doubled(this.oldValues);
    }
    this.arrays[entry] = array;
    this.indices[entry] = index;
    this.oldValues[entry] = array[index] as number;
    array[index] = value;
  }

  mark(): number {
    return this.length;
  }

  /** Undoes every write since the mark. */
  rewind(mark: number): void {
    const { arrays, indices, oldValues } = this;
    for (let entry = this.length - 1; entry >= mark; entry--) {
      (arrays[entry] as Int32Array)[indices[entry] as number] = oldValues[entry] as number;
    }
    this.length = mark;
  }

  /** Makes the writes so far permanent. */
  forget(): void {
    this.length = 0;
  }
}
