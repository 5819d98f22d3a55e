import { NOWHERE, type TableFrame } from "./frames.ts";
import type { Item } from "./items.ts";

export interface BucketArray {
  capacity: number;
  generation: number;
  size: number;
  /** The buckets in use, each with its items from head to tail. */
  chains: Map<number, number[]>;
}

/** A frame sorted into buckets, which is how it is drawn and told. */
export interface TablePicture extends Pick<TableFrame, "probe" | "primeSearch"> {
  array: BucketArray;
  old?: BucketArray;
  item: (id: number) => Item;
}

export function pictureOf(frame: TableFrame, items: readonly Item[]): TablePicture {
  const { capacity, generation, bucket, placedAt, probe, primeSearch } = frame;
  const array = emptyArray(capacity, generation);
  const old = frame.old && emptyArray(frame.old.capacity, generation - 1);
  const timeOf = (id: number) => placedAt[id] as number;

  const stored = bucket.map((_, id) => id).filter((id) => bucket[id] !== NOWHERE);
  for (const id of stored.sort((a, b) => timeOf(a) - timeOf(b))) {
    const home = old && timeOf(id) < (frame.old?.since ?? 0) ? old : array;
    const index = bucket[id] as number;
    const chain = home.chains.get(index);
    if (chain) chain.push(id);
    else home.chains.set(index, [id]);
    home.size++;
  }
  return { array, old, probe, primeSearch, item: (id) => items[id] as Item };
}

function emptyArray(capacity: number, generation: number): BucketArray {
  return { capacity, generation, size: 0, chains: new Map() };
}

export function describeTable({ array, old, item }: TablePicture): string {
  const chains = [...array.chains].sort(([a], [b]) => a - b).slice(0, 30);
  const contents = chains.map(([index, chain]) => {
    const names = chain.slice(0, 8).map((id) => item(id).label);
    return ` Bucket ${index}: ${names.join(", ")}.`;
  });
  const waiting = old ? ` ${old.size} more wait in the old array of ${old.capacity}.` : "";
  return `A hash table of ${array.capacity} buckets holds ${array.size}.${waiting}${contents.join("")}`;
}
