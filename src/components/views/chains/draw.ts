import type { Box, Mark } from "../../drawing/marks.ts";
import { drawArrays } from "./draw-arrays.ts";
import { drawGauges, GAUGES_HEIGHT } from "./draw-gauges.ts";
import { drawWorking, keyPlace, WORKING_HEIGHT } from "./draw-arithmetic.ts";
import { enlarged } from "./layout.ts";
import type { TablePicture } from "./model.ts";
import type { TablePlan } from "../../replays/table/extent.ts";

const GAP = 8;
/** Under a table taller than this, the gauges would be out of sight, so they go above it. */
const TALL = 440;

/** Draws a table in a box, and past its bottom if the run needs more. */
export function drawTable(
  picture: TablePicture,
  plan: TablePlan,
  box: Box,
  gauges: "above" | "below" | "none" = "below",
): { marks: Mark[]; bottom: number } {
  const gaugesHeight = gauges === "none" ? 0 : GAP + GAUGES_HEIGHT;
  const { height } = enlarged({ ...box, height: box.height - WORKING_HEIGHT - gaugesHeight }, plan);
  const areAbove = gauges === "above" || height > TALL;
  const working = { ...box, y: box.y + (areAbove ? gaugesHeight : 0) };
  const room = { ...box, y: working.y + WORKING_HEIGHT, height };
  const dials = { ...box, y: areAbove ? box.y : room.y + height + GAP };
  const marks = [
    drawWorking(picture, working),
    ...(gauges === "none" ? [] : drawGauges(picture, dials)),
    ...drawArrays(picture, plan, room, keyPlace(working)),
  ];
  return { marks, bottom: box.y + WORKING_HEIGHT + height + gaugesHeight };
}
