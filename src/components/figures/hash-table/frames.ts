import type { NumberedStep } from "./items.ts";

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
  /** During a rehash, items placed before `since` are still in the old array. */
  old?: { capacity: number; since: number };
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
  /** How many nodes of the chain it has been compared with, and whether the last was equal. */
  compared: number;
  matched: boolean;
}

export interface PrimeSearch {
  least: number;
  /** A candidate with no factor is the prime. */
  tried: { candidate: number; factor?: number }[];
}

const PURPOSES = { "table.add": "add", "table.get": "find", "table.remove": "remove" } as const;

export function emptyTable(capacity: number, itemCount: number): TableFrame {
  const bucket = new Int32Array(itemCount).fill(NOWHERE);
  return { capacity, generation: 0, bucket, placedAt: new Int32Array(itemCount), clock: 0 };
}

export function applyTableStep(frame: TableFrame, step: NumberedStep): void {
  const probe = frame.probe as Probe;
  switch (step.kind) {
    case "table.add":
    case "table.get":
    case "table.remove":
      frame.probe = { purpose: PURPOSES[step.kind], item: step.item, compared: 0, matched: false };
      break;
    case "table.hash":
      probe.hash = step.hash;
      break;
    case "table.index":
      probe.index = step.index;
      break;
    case "list.compare":
    case "list.compare-to-remove":
      probe.compared++;
      probe.matched = step.equal;
      break;
    case "table.store":
      place(frame, step.item, probe.index as number);
      break;
    case "table.unlink":
      frame.bucket[step.item] = NOWHERE;
      probe.compared--;
      probe.matched = false;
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
      frame.probe = { purpose: "move", item, hash, index, from, compared: 0, matched: false };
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
  frame.bucket[item] = index;
  frame.placedAt[item] = frame.clock++;
}
