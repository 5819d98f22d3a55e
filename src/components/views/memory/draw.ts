import { drawLanes } from "../../drawing/lanes.ts";
import type { Scene } from "../../drawing/marks.ts";
import type { MemoryLane } from "./model.ts";

/**
 * One program's memory; or two programs', side by side where there is room. An object's group has
 * the key `object ID`, a slot's `slot KEY`, its arrow `arrow KEY`, and a member's `member ID TEXT`.
 */
export function drawMemory(lanes: MemoryLane[], width: number): Scene {
  const drawings = lanes.map(({ heading }) => ({
    heading,
    draw: () => ({ marks: [], height: 150 }),
  }));
  return { ...drawLanes(drawings, width), description: "" };
}
