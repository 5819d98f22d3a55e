import { MAX_AVERAGE } from "../../../engine/hashing/hash-table.ts";
import { withCommas } from "../../../engine/integers.ts";
import { shorten } from "../../../engine/wording.ts";
import type { TablePicture } from "../../views/chains/model.ts";
import { division } from "../../views/chains/ratios.ts";
import type { Recording } from "./replay.ts";

export interface Growth {
  at: number;
  /** What happened, and why. */
  label: string;
}

/** Each rehash of a recording, and the first time that the guard held one back. */
export function growthsIn({ steps }: Recording, pictureAt: (at: number) => TablePicture): Growth[] {
  const growths: Growth[] = [];
  let trippedAt: number | undefined;
  let isGuarded = false;
  steps.forEach((step, index) => {
    const at = index + 1;
    if ("crowded" in step) {
      trippedAt = step.crowded ? at : undefined;
    } else if (step.kind === "rehash.allocate") {
      const why = trippedAt === undefined ? "you asked for it" : reason(pictureAt(trippedAt));
      growths.push({ at, label: `Rehash to ${withCommas(step.capacity)}: ${why}` });
      [trippedAt, isGuarded] = [undefined, false];
    } else if (step.kind === "table.guard") {
      if (!isGuarded)
        growths.push({ at, label: `The guard skipped growth, though ${reason(pictureAt(at))}` });
      [trippedAt, isGuarded] = [undefined, true];
    }
  });
  return growths;
}

function reason({ array, settings, probe, item }: TablePicture): string {
  const [measure, buckets, limit] =
    settings.trigger === "load"
      ? ["load", array.capacity, settings.maxLoad]
      : ["average chain", array.inUse, MAX_AVERAGE];
  const key = shorten(item(probe?.item ?? 0).name, 20);
  return `adding ${key} made the ${measure} ${division(array.size, buckets, limit)}, above ${limit}`;
}
