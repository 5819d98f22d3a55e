import type { Box, Mark } from "../../drawing/marks.ts";
import { drawArrays } from "./draw-arrays.ts";
import { drawGauges, GAUGES_HEIGHT } from "./draw-gauges.ts";
import { drawWorking, keyPlace, WORKING_HEIGHT } from "./draw-working.ts";
import { enlarged } from "./layout.ts";
import type { TablePicture } from "./picture.ts";
import type { TablePlan } from "./plan.ts";

const GAP = 8;

/** Draws a table in a box, and past its bottom if the run needs more. */
export function drawTable(
  picture: TablePicture,
  plan: TablePlan,
  box: Box,
  { gauges = true } = {},
): { marks: Mark[]; bottom: number } {
  const gaugesHeight = gauges ? GAP + GAUGES_HEIGHT : 0;
  const height = box.height - WORKING_HEIGHT - gaugesHeight;
  const room = enlarged({ ...box, y: box.y + WORKING_HEIGHT, height }, plan);
  const below = room.y + room.height;
  const marks = [
    drawWorking(picture, box),
    ...(gauges ? drawGauges(picture.array, { ...box, y: below + GAP }) : []),
    ...drawArrays(picture, plan, room, keyPlace(box)),
  ];
  return { marks, bottom: below + gaugesHeight };
}
