import { randomIntegers } from "../src/components/input/integer-lists.ts";
import { HashTable } from "../src/index.ts";
import { atMost, percentile } from "./support/measures.js";

const KEYS = 1_000_000;
const ROUNDS = 5;

function timeOf(work) {
  const start = performance.now();
  if (work() !== KEYS) throw new Error("A key was lost.");
  return performance.now() - start;
}

// Two copies, so that each call site sees one class, as it would in a real program.
function withTable(keys) {
  const table = new HashTable();
  for (const key of keys) table.add(key);
  return keys.reduce((found, key) => found + table.contains(key), 0);
}

function withSet(keys) {
  const set = new Set();
  for (const key of keys) set.add(key);
  return keys.reduce((found, key) => found + set.has(key), 0);
}

export default function measure() {
  const lists = {
    consecutive: Array.from({ length: KEYS }, (_, index) => index),
    random: randomIntegers(KEYS, 1),
  };
  return Object.entries(lists).map(([name, keys]) => {
    const ratios = Array.from(
      { length: ROUNDS },
      () => timeOf(() => withTable(keys)) / timeOf(() => withSet(keys)),
    );
    const what = `A million adds and look-ups of ${name} integers, against Set (median of ${ROUNDS})`;
    return atMost(what, percentile(ratios, 0.5), 8, "×");
  });
}
