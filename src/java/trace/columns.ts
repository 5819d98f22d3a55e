// Lists of a million items that take little room. They grow a chunk at a time, and are never copied.

const CHUNK_BITS = 12;
const CHUNK = 1 << CHUNK_BITS;

export class NumberColumn {
  length = 0;
  private readonly chunks: Int32Array[] = [];

  push(value: number): void {
    if (this.length % CHUNK === 0) this.chunks.push(new Int32Array(CHUNK));
    this.set(this.length++, value);
  }

  at(index: number): number {
    return this.chunks[index >> CHUNK_BITS]?.[index & (CHUNK - 1)] ?? 0;
  }

  set(index: number, value: number): void {
    (this.chunks[index >> CHUNK_BITS] as Int32Array)[index & (CHUNK - 1)] = value;
  }
}

export class Column<Item> {
  length = 0;
  private readonly chunks: Item[][] = [];

  push(item: Item): void {
    if (this.length % CHUNK === 0) this.chunks.push(Array<Item>(CHUNK));
    this.set(this.length++, item);
  }

  at(index: number): Item {
    return (this.chunks[index >> CHUNK_BITS] as Item[])[index & (CHUNK - 1)] as Item;
  }

  set(index: number, item: Item): void {
    (this.chunks[index >> CHUNK_BITS] as Item[])[index & (CHUNK - 1)] = item;
  }
}
