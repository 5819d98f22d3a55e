import { remembered } from "./classes.ts";
import type { Heap } from "./heap.ts";
import { JavaObject } from "./values.ts";
import type { RuntimeClass, Value } from "./values.ts";

/** Boxing a whole number from -128 to 127 always gives the same object. */
const CACHE_OFFSET = 128;
const CACHE_SIZE = 256;

const UNCACHED = ["java.lang.Float", "java.lang.Double"];

export interface BoxCache {
  type: RuntimeClass;
  boxes: (JavaObject | undefined)[];
}

export class Boxes {
  private readonly heap: Heap;
  private readonly caches = new Map<RuntimeClass, BoxCache>();

  constructor(heap: Heap) {
    this.heap = heap;
  }

  cacheOf(type: RuntimeClass): BoxCache {
    return remembered(this.caches, type, () => ({
      type,
      boxes: Array<undefined>(UNCACHED.includes(type.name) ? 0 : CACHE_SIZE).fill(undefined),
    }));
  }

  box({ type, boxes }: BoxCache, value: number | bigint): JavaObject {
    const index = Number(value) + CACHE_OFFSET;
    const make = () => this.heap.newObject(type, fieldsOfBox(value));
    return index >= 0 && index < boxes.length ? (boxes[index] ??= make()) : make();
  }

  cached(): JavaObject[] {
    return [...this.caches.values()].flatMap(({ boxes }) =>
      boxes.filter((box) => box !== undefined),
    );
  }
}

/** A box for a value that is narrower than a `long`, if one can be had with no count and no report. */
export function boxQuietly(
  heap: Heap,
  { type, boxes }: BoxCache,
  value: number,
): JavaObject | undefined {
  const index = value + CACHE_OFFSET;
  if (index >= 0 && index < CACHE_SIZE) return boxes[index];
  return heap.chargeQuietly(type.bytes) ? new JavaObject(type, fieldsOfBox(value)) : undefined;
}

/** It starts as `null` for the same reason as a class's `defaults`. */
function fieldsOfBox(value: number | bigint): Value[] {
  const fields: Value[] = [null];
  fields[0] = value;
  return fields;
}
