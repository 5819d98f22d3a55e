// Where every item of a table is, as plain data that is quick to copy. Its arrays go by item, so
// their size does not depend on the capacity.
import { BucketArray, type ArrayShape } from "../../views/chains/bucket-array.ts";
import type { Placing } from "./steps.ts";

const NONE = -1;
/** A bucket and an item share one double, so that a single native sort orders the chains. */
const MOST_ITEMS = 2 ** 26;

export interface Chains {
  bucket: Int32Array;
  previous: Int32Array;
  next: Int32Array;
  /** 1 for an item that is still in the old array, during a rehash. */
  isOld: Uint8Array;
}

export function emptyChains(itemCount: number): Chains {
  const unset = () => new Int32Array(itemCount).fill(NONE);
  return { bucket: unset(), previous: unset(), next: unset(), isOld: new Uint8Array(itemCount) };
}

export function link(chains: Chains, { item, index, previous = NONE, next = NONE }: Placing): void {
  chains.bucket[item] = index;
  chains.isOld[item] = 0;
  join(chains, previous, item);
  join(chains, item, next);
}

export function unlink(chains: Chains, item: number): void {
  join(chains, chains.previous[item] as number, chains.next[item] as number);
  chains.bucket[item] = NONE;
}

function join(chains: Chains, first: number, second: number): void {
  if (first !== NONE) chains.next[first] = second;
  if (second !== NONE) chains.previous[second] = first;
}

export function bucketArrayOf(
  { bucket, previous, next, isOld }: Chains,
  shape: ArrayShape,
  which: "old" | "new",
): BucketArray {
  const heads = new Float64Array(bucket.length);
  let chainCount = 0;
  for (let item = 0; item < bucket.length; item++) {
    const isHead = bucket[item] !== NONE && previous[item] === NONE;
    if (isHead && isOld[item] === Number(which === "old"))
      heads[chainCount++] = (bucket[item] as number) * MOST_ITEMS + item;
  }

  const usedBuckets = new Int32Array(chainCount);
  const starts = new Int32Array(chainCount + 1);
  const ids = new Int32Array(bucket.length);
  let size = 0;
  heads
    .subarray(0, chainCount)
    .sort()
    .forEach((head, chain) => {
      const index = Math.floor(head / MOST_ITEMS);
      for (let item = head - index * MOST_ITEMS; item !== NONE; item = next[item] as number)
        ids[size++] = item;
      usedBuckets[chain] = index;
      starts[chain + 1] = size;
    });
  return new BucketArray(shape, usedBuckets, starts, ids.subarray(0, size));
}
