import { NOWHERE, type TableFrame } from "./frames.ts";
import type { Item, NumberedStep } from "./recorder.ts";

/** Above this, buckets are summarised and not drawn one by one. */
export const MOST_BUCKETS_DRAWN = 397;

/** The room that an array needs over its whole life, so that no row shifts as chains grow. */
export interface ArrayPlan {
  capacity: number;
  /** The longest that each bucket's chain ever gets. Empty for an array too large to draw. */
  depths: number[];
}

export interface TablePlan {
  /** By generation. Arrays that were gone before the first frame are missing. */
  arrays: Map<number, ArrayPlan>;
  longestLabel: number;
}

export function planTable(
  first: TableFrame,
  steps: Iterable<NumberedStep>,
  items: readonly Item[],
): TablePlan {
  const arrays = new Map<number, ArrayPlan>();
  let [lengths, depths]: [number[], number[]] = [[], []];
  let index = 0;

  function begin(capacity: number): void {
    lengths = new Array<number>(capacity > MOST_BUCKETS_DRAWN ? 0 : capacity).fill(0);
    depths = [...lengths];
    arrays.set(first.generation + arrays.size, { capacity, depths });
  }
  function change(bucket: number, amount: number): void {
    const length = lengths[bucket];
    if (length === undefined) return;
    lengths[bucket] = length + amount;
    depths[bucket] = Math.max(depths[bucket] ?? 0, length + amount);
  }

  begin(first.capacity);
  for (const bucket of first.bucket) if (bucket !== NOWHERE) change(bucket, 1);
  for (const step of steps) {
    if (step.kind === "table.index") index = step.index;
    else if (step.kind === "table.store") change(index, 1);
    else if (step.kind === "table.unlink") change(index, -1);
    else if (step.kind === "rehash.allocate") begin(step.capacity);
    else if (step.kind === "rehash.move") change(step.index, 1);
  }
  const longestLabel = items.reduce((most, { label }) => Math.max(most, label.length), 1);
  return { arrays, longestLabel };
}
