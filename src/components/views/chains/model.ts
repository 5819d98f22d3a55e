import { COURSE_SETTINGS, type TableSettings } from "../../../engine/hashing/tuned-table.ts";
import { withCommas } from "../../../engine/integers.ts";
import { count, shorten } from "../../../engine/wording.ts";
import { BucketArray } from "./bucket-array.ts";
import type { TableFrame } from "../../replays/table/frames.ts";
import type { Item } from "../../replays/table/recorder.ts";

/** A frame sorted into buckets, which is how it is drawn and told. */
export interface TablePicture extends Pick<TableFrame, "probe" | "primeSearch" | "latestBucket"> {
  array: BucketArray;
  old?: BucketArray;
  settings: TableSettings;
  /** A bucket that the reader has asked to see. */
  inspected?: number;
  item: (id: number) => Item;
}

export function pictureOf(
  frame: TableFrame,
  items: readonly Item[],
  settings = COURSE_SETTINGS,
): TablePicture {
  const { old, generation, probe, primeSearch, latestBucket } = frame;
  return {
    array: new BucketArray(frame, frame, old?.since ?? 0, Infinity),
    old: old && new BucketArray(frame, { ...old, generation: generation - 1 }, 0, old.since),
    settings,
    probe,
    primeSearch,
    latestBucket,
    item: (id) => items[frame.changed[id] ?? id] as Item,
  };
}

export function describeTable(picture: TablePicture): string {
  const { array, old } = picture;
  const contents = Array.from(
    array.usedBuckets.subarray(0, 30),
    (index) => ` ${describeBucket(picture, index, 8)}`,
  );
  const waiting = old ? ` ${old.size} more wait in the old array of ${old.capacity}.` : "";
  return `A hash table of ${count(array.capacity, "bucket")} holds ${withCommas(array.size)}.${waiting}${contents.join("")}`;
}

export function describeBucket({ array, item }: TablePicture, index: number, most: number): string {
  const chain = array.chain(index);
  const labels = Array.from(chain.subarray(0, most), (id) => shorten(item(id).label, 40));
  const rest = chain.length > most ? ` and ${withCommas(chain.length - most)} more` : "";
  return `Bucket ${index}${chain.length === 0 ? " is empty" : `: ${labels.join(", ")}${rest}`}.`;
}
