import type { Key } from "../../engine/hashing/keys.ts";
import { Position } from "../../engine/tents/position.ts";
import type { PlainKey } from "../../components/figures/hash-table/scenario.ts";
import { exported, requireMethods, show, whole, type Driver } from "../driver.ts";
import { TableSketcher, type Chains } from "./table-sketcher.ts";

/** Far more than any trial needs. A table that has run away is not searched to its end. */
const MOST_BUCKETS_READ = 2000;
const LONGEST_CHAIN_READ = 100;

export type TableOperation =
  { method: "add" | "remove"; key: PlainKey } | { method: "rehash"; capacity: number };

interface Table {
  add(item: Key): unknown;
  remove(item: Key): unknown;
  rehash(capacity: number): unknown;
  size(): unknown;
  capacity(): unknown;
  getAvgChainLength(): unknown;
  itemsIn(index: number): Iterable<unknown>;
}

/** A position is a new object each time, so that only `equals` can find it again. */
export function keyOf(key: PlainKey): Key {
  return Array.isArray(key) ? new Position(...key) : key;
}

function readChains(table: Table, capacity: number): Chains {
  const chains: Chains = [];
  for (let index = 0; index < Math.min(capacity, MOST_BUCKETS_READ); index++) {
    const labels: string[] = [];
    for (const item of table.itemsIn(index)) {
      if (labels.push(show(item)) === LONGEST_CHAIN_READ) break;
    }
    if (labels.length > 0) chains.push([index, labels]);
  }
  return chains;
}

function perform(table: Table, operation: TableOperation): unknown {
  requireMethods(table, [operation.method]);
  if (operation.method === "rehash") return table.rehash(operation.capacity);
  return table[operation.method](keyOf(operation.key));
}

export const driver: Driver<TableOperation> = {
  start(code) {
    const table = new (exported(code, "HashTable") as new () => Table)();
    requireMethods(table, ["size", "capacity", "getAvgChainLength", "itemsIn"]);
    const sketcher = new TableSketcher();
    return (operation) => {
      const result = operation && { result: show(perform(table, operation)) };
      const capacity = Math.max(1, whole(table.capacity()));
      const chains = readChains(table, capacity);
      const average = table.getAvgChainLength();
      // A set promises no order, so a chain may grow at either end.
      const contents = chains.map(
        ([bucket, labels]) => `${bucket}:[${[...labels].sort().join(", ")}]`,
      );
      const subject =
        operation && "key" in operation ? { label: show(keyOf(operation.key)) } : undefined;
      return {
        readings: {
          ...result,
          "capacity()": show(table.capacity()),
          "size()": show(table.size()),
          buckets: contents.join(" ") || "all empty",
          "getAvgChainLength()": show(
            typeof average === "number" ? Number(average.toFixed(3)) : average,
          ),
        },
        sketch: sketcher.sketch(capacity, chains, subject),
      };
    };
  },
};
