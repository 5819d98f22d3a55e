import type { Remote } from "comlink";
import type { Debugger } from "../../../../java/trace/debugger.ts";
import type { Snapshot, SnapshotOptions } from "../../../../java/trace/snapshot.ts";
import { measureMemory } from "../../../views/memory/extent.ts";
import type { MemoryExtent } from "../../../views/memory/model.ts";
import type { Status } from "../status.ts";

/** Past any of these, looking at every step would hold up the first picture. */
const MOST = { steps: 200, objectsInAll: 2000, printed: 10_000 };
const STEPS_AT_ONCE = 25;

/** The room that a short run needs. A longer one is laid out from each step alone. */
export async function measureRun(
  api: Remote<Debugger>,
  { length, output }: Status,
  options: SnapshotOptions,
): Promise<MemoryExtent | undefined> {
  const printed = output.pieces.reduce((sum, { text }) => sum + text.length, 0);
  if (length > MOST.steps || printed > MOST.printed) return undefined;

  const snapshots: Snapshot[] = [];
  for (let first = 0; first <= length; first += STEPS_AT_ONCE) {
    const moments = Array.from(
      { length: Math.min(STEPS_AT_ONCE, length + 1 - first) },
      (_, index) => api.momentAt(first + index, options),
    );
    for (const { snapshot } of await Promise.all(moments)) snapshots.push(snapshot);
    if (snapshots.flatMap(({ objects }) => objects).length > MOST.objectsInAll) return undefined;
  }
  return measureMemory(snapshots);
}
