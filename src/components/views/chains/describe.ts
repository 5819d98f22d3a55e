import { withCommas } from "../../../engine/integers.ts";
import { count, shorten } from "../../../engine/wording.ts";
import type { ChainsModel } from "./model.ts";

export function describeTable(model: ChainsModel): string {
  const { array, old } = model;
  const contents = Array.from(
    array.usedBuckets.subarray(0, 30),
    (index) => ` ${describeBucket(model, index, 8)}`,
  );
  const waiting = old ? ` ${old.size} more wait in the old array of ${old.capacity}.` : "";
  return `A hash table of ${count(array.capacity, "bucket")} holds ${withCommas(array.size)}.${waiting}${contents.join("")}`;
}

export function describeBucket({ array, item }: ChainsModel, index: number, most: number): string {
  const chain = array.chain(index);
  const labels = Array.from(chain.subarray(0, most), (id) => shorten(item(id).label, 40));
  const rest = chain.length > most ? ` and ${withCommas(chain.length - most)} more` : "";
  return `Bucket ${index}${chain.length === 0 ? " is empty" : `: ${labels.join(", ")}${rest}`}.`;
}
