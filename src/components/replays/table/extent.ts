import { BucketArray } from "../../views/chains/bucket-array.ts";
import { extentOf, MOST_BUCKETS_DRAWN } from "../../views/chains/extent.ts";
import type { ArrayExtent, ChainsExtent } from "../../views/chains/extent.ts";
import type { KeyLook } from "../../views/chains/model.ts";
import type { NumberedStep } from "./steps.ts";

/** The room that a table needs, from its first array through these steps. */
export function measureTable(
  first: BucketArray,
  steps: readonly NumberedStep[],
  items: readonly KeyLook[],
): ChainsExtent {
  const extent = extentOf(first, items);
  let { depths } = extent.arrays.get(first.generation) as ArrayExtent;
  for (const step of steps) {
    if (step.kind === "rehash.allocate") {
      const { capacity } = step;
      depths = new Array<number>(capacity > MOST_BUCKETS_DRAWN ? 0 : capacity).fill(0);
      extent.arrays.set(first.generation + extent.arrays.size, { capacity, depths });
    } else if ("chainLength" in step && step.index < depths.length) {
      depths[step.index] = Math.max(depths[step.index] ?? 0, step.chainLength);
    }
  }
  return extent;
}
