import { withCommas } from "../../../engine/integers.ts";
import { count, shorten } from "../../../engine/wording.ts";
import { BucketArray } from "./bucket-array.ts";
import type { ChainsModel } from "./model.ts";

const DESCRIBED = { buckets: 30, items: 8 };

/** Every bucket in use, one to a line, with every key whole. */
export function writeOutTable({ array, old, item }: ChainsModel): string {
  const linesOf = (each: BucketArray, name: string) => [
    `${name} of ${count(each.capacity, "bucket")} holds ${withCommas(each.size)}.`,
    ...Array.from(
      each.usedBuckets,
      (index) => `${index}: ${Array.from(each.chain(index), (id) => item(id).name).join(" → ")}`,
    ),
  ];
  return [...(old ? linesOf(old, "The old array") : []), ...linesOf(array, "The array")].join("\n");
}

export function describeTable(model: ChainsModel): string {
  const { array, old } = model;
  const contents = Array.from(
    array.usedBuckets.subarray(0, DESCRIBED.buckets),
    (index) => ` ${describeBucket(model, index, DESCRIBED.items)}`,
  );
  const hidden = array.inUse - contents.length;
  const cut =
    hidden > 0
      ? ` This description leaves out ${count(hidden, "more bucket")}. The Text button lists them.`
      : "";
  const waiting = old ? ` ${old.size} more wait in the old array of ${old.capacity}.` : "";
  return `A hash table of ${count(array.capacity, "bucket")} holds ${withCommas(array.size)}.${waiting}${contents.join("")}${cut}`;
}

export function describeBucket({ array, item }: ChainsModel, index: number, most: number): string {
  const chain = array.chain(index);
  const labels = Array.from(chain.subarray(0, most), (id) => shorten(item(id).label, 40));
  const rest = chain.length > most ? ` and ${withCommas(chain.length - most)} more` : "";
  return `Bucket ${index}${chain.length === 0 ? " is empty" : `: ${labels.join(", ")}${rest}`}.`;
}
