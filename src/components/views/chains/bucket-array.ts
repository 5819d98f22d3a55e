import { placeOf } from "../../../engine/sets/sorted.ts";
import type { TableFrame } from "../../replays/table/frames.ts";

/** A bucket and a time share one double, so that a single native sort orders both. */
const TIMES = 2 ** 26;

/** One array of a table, with its items sorted into chains. Quick even for 100,000 of them. */
export class BucketArray {
  readonly capacity: number;
  readonly generation: number;
  /** The buckets that hold something, ascending, and the length of each one's chain. */
  readonly usedBuckets: Int32Array;
  readonly chainLengths: Int32Array;
  private readonly chainStarts: Int32Array;
  private readonly ids: Int32Array;

  /** Takes the frame's items that were placed from time `from` up to time `until`. */
  constructor(
    frame: TableFrame,
    shape: { capacity: number; generation: number },
    from: number,
    until: number,
  ) {
    this.capacity = shape.capacity;
    this.generation = shape.generation;
    const idPlacedAt = new Int32Array(frame.clock);
    const keys = new Float64Array(frame.bucket.length);
    let size = 0;
    for (let id = 0; id < frame.bucket.length; id++) {
      const bucket = frame.bucket[id] as number;
      const time = frame.placedAt[id] as number;
      if (bucket < 0 || time < from || time >= until) continue;
      idPlacedAt[time] = id;
      keys[size++] = bucket * TIMES + time;
    }
    keys.subarray(0, size).sort();

    this.ids = new Int32Array(size);
    const [buckets, starts] = [new Int32Array(size), new Int32Array(size + 1)];
    let chains = 0;
    for (let place = 0; place < size; place++) {
      const key = keys[place] as number;
      const bucket = Math.floor(key / TIMES);
      this.ids[place] = idPlacedAt[key - bucket * TIMES] as number;
      if (chains === 0 || bucket !== buckets[chains - 1]) buckets[chains++] = bucket;
      starts[chains] = place + 1;
    }
    this.usedBuckets = buckets.subarray(0, chains);
    this.chainStarts = starts;
    this.chainLengths = this.usedBuckets.map(
      (_, chain) => (starts[chain + 1] as number) - (starts[chain] as number),
    );
  }

  get size(): number {
    return this.ids.length;
  }

  get inUse(): number {
    return this.usedBuckets.length;
  }

  /** A bucket's items, from head to tail. */
  chain(bucket: number): Int32Array {
    const chain = placeOf(bucket, this.usedBuckets);
    if (this.usedBuckets[chain] !== bucket) return new Int32Array();
    return this.ids.subarray(this.chainStarts[chain], this.chainStarts[chain + 1]);
  }

  /** The first bucket with the longest chain. */
  fullestBucket(): number {
    const longest = this.chainLengths.reduce((a, b) => Math.max(a, b), 0);
    return this.usedBuckets[this.chainLengths.indexOf(longest)] ?? 0;
  }
}
