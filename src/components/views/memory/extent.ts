import type { ObjectId, Snapshot } from "../../../java/trace/snapshot.ts";
import { suitOneColumn, ONE_COLUMN, type Arrangement } from "./arrangement.ts";
import { compactColumns, roomyColumns, type Columns } from "./columns.ts";
import { longestMemberOf, referentsOf } from "./entries.ts";
import { layOutStack } from "./layout-stack.ts";
import type { Plan } from "./layout.ts";
import { bestArrangement } from "./load-shapes.ts";
import { linesOf, type MemoryExtent } from "./model.ts";

/**
 * Measures a short run from every one of its snapshots, in order, and all that it prints.
 * A set with more than `mostRows` rows of members is cut short.
 */
export function measureMemory(
  snapshots: readonly Snapshot[],
  output = "",
  mostRows: (width: number) => number = () => 4,
): MemoryExtent {
  const objects = [...new Set(snapshots.flatMap((snapshot) => snapshot.objects))];
  const memberLength = objects.reduce((most, each) => Math.max(most, longestMemberOf(each)), 2);
  const isPlain = suitOneColumn(objects);
  const hasHeapArrows = objects.some((object) => referentsOf(object).length > 0);

  const plans = new Map<number, Plan>();
  function makePlan(width: number): Plan {
    const columns = isPlain ? roomyColumns(width, hasHeapArrows) : compactColumns(width);
    const plan = reserve(
      snapshots,
      { ...columns, memberLength, mostRows: mostRows(width) },
      isPlain ? ONE_COLUMN : bestArrangement(),
    );
    plans.set(width, plan);
    return plan;
  }
  return {
    outputLines: linesOf(output).length,
    planAt: (width) => plans.get(width) ?? makePlan(width),
  };
}

/** From one step to another, a group of objects needs this much of the heap's column. */
interface Stay {
  first: number;
  last: number;
  height: number;
}

/** Gives each group the first place that is free for the whole of its stay. */
function reserve(snapshots: readonly Snapshot[], columns: Columns, arrangement: Arrangement): Plan {
  const stays = new Map<ObjectId, Stay>();
  let stackBottom = 0;
  snapshots.forEach((snapshot, step) => {
    stackBottom = Math.max(stackBottom, layOutStack(snapshot, columns).bottom);
    for (const { id, height } of arrangement.group(snapshot, columns)) {
      const stay = stays.get(id) ?? { first: step, height };
      stays.set(id, { first: stay.first, last: step, height: Math.max(stay.height, height) });
    }
  });

  const places: { ids: ObjectId[]; last: number; height: number }[] = [];
  for (const [id, { first, last, height }] of stays) {
    const free = places.find((place) => place.last < first);
    if (free) {
      free.ids.push(id);
      Object.assign(free, { last, height: Math.max(free.height, height) });
    } else places.push({ ids: [id], last, height });
  }

  const tops = new Map<ObjectId, number>();
  let y = columns.top;
  for (const { ids, height } of places) {
    for (const id of ids) tops.set(id, y);
    y += height + columns.gap;
  }
  return { columns, arrangement, tops, height: Math.max(y, stackBottom) };
}
