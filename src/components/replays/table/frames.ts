import type { NumberedStep } from "./recorder.ts";

export const NOWHERE = -1;

/** A table between two steps. Its arrays go by item, so its size ignores the capacity. */
export interface TableFrame {
  capacity: number;
  /** How many arrays came before this one. */
  generation: number;
  /** Each item's bucket, or NOWHERE. */
  bucket: Int32Array;
  /** When each item was placed, which orders its chain. */
  placedAt: Int32Array;
  clock: number;
  /** The bucket that was last visited. */
  latestBucket: number;
  /** During a rehash, items placed before `since` are still in the old array. */
  old?: { capacity: number; since: number };
  /** Items that have changed since they were stored, each with the item it now looks like. */
  changed: Record<number, number>;
  probe?: Probe;
  primeSearch?: PrimeSearch;
}

/** One key on its way through the table. */
export interface Probe {
  purpose: "add" | "find" | "remove" | "move";
  item: number;
  hash?: number;
  index?: number;
  /** The bucket of the old array that a moved item left. */
  from?: number;
  /** How many nodes of the chain it has been compared with. */
  compared: number;
  /** The stored item that turned out to equal it. */
  match?: number;
}

export interface PrimeSearch {
  least: number;
  /** A candidate with no factor is the prime. */
  tried: { candidate: number; factor?: number }[];
}

const PURPOSES = { "table.add": "add", "table.get": "find", "table.remove": "remove" } as const;

/** A table as its set-up leaves it, with room for `itemCount` items to come and go. */
export function frameAfter(
  setup: readonly NumberedStep[],
  capacity: number,
  itemCount: number,
): TableFrame {
  const [bucket, placedAt] = [new Int32Array(itemCount).fill(NOWHERE), new Int32Array(itemCount)];
  const frame: TableFrame = {
    capacity,
    generation: 0,
    bucket,
    placedAt,
    clock: 0,
    latestBucket: 0,
    changed: {},
  };
  for (const step of setup) applyTableStep(frame, step);
  return { ...frame, probe: undefined };
}

export function applyTableStep(frame: TableFrame, step: NumberedStep): void {
  const probe = frame.probe as Probe;
  switch (step.kind) {
    case "table.add":
    case "table.get":
    case "table.remove":
      frame.probe = { purpose: PURPOSES[step.kind], item: step.item, compared: 0 };
      break;
    case "table.hash":
      probe.hash = step.hash;
      break;
    case "table.index":
      probe.index = frame.latestBucket = step.index;
      break;
    case "list.compare":
    case "list.compare-to-remove":
      probe.compared += step.times;
      probe.match = step.equal ? step.item : undefined;
      break;
    case "table.store":
      place(frame, probe.item, probe.index as number);
      break;
    case "table.unlink":
      frame.bucket[probe.match as number] = NOWHERE;
      probe.compared--;
      probe.match = undefined;
      break;
    case "key.change":
      frame.probe = undefined;
      frame.changed[step.item] = step.into;
      break;
    case "map.update":
      frame.changed[step.item] = step.into;
      break;
    default:
      applyGrowthStep(frame, step);
  }
}

function applyGrowthStep(frame: TableFrame, step: NumberedStep): void {
  switch (step.kind) {
    case "table.double":
      frame.probe = undefined;
      frame.primeSearch = { least: step.least, tried: [] };
      break;
    case "prime.reject":
    case "prime.accept":
      frame.primeSearch?.tried.push(step);
      break;
    case "tuned.size":
    case "rehash.refuse":
      frame.probe = undefined;
      break;
    case "rehash.allocate":
      frame.probe = undefined;
      frame.old = { capacity: frame.capacity, since: frame.clock };
      frame.capacity = step.capacity;
      frame.generation++;
      break;
    case "rehash.move": {
      const { item, hash, index } = step;
      const from = frame.bucket[item];
      frame.primeSearch = undefined;
      frame.probe = { purpose: "move", item, hash, index, from, compared: 0 };
      place(frame, item, index);
      break;
    }
    case "rehash.finish":
      frame.old = frame.probe = frame.primeSearch = undefined;
      break;
    default:
    // The other steps decide something and change nothing.
  }
}

function place(frame: TableFrame, item: number, index: number): void {
  frame.bucket[item] = frame.latestBucket = index;
  frame.placedAt[item] = frame.clock++;
}
