import type { Box, Mark } from "../../drawing/marks.ts";
import { ARITHMETIC_HEIGHT, drawArithmetic, keyPlace } from "./draw-arithmetic.ts";
import { drawArrays } from "./draw-arrays.ts";
import { drawGauges, GAUGES_HEIGHT } from "./draw-gauges.ts";
import type { ChainsExtent } from "./extent.ts";
import { enlarged } from "./layout.ts";
import type { ChainsModel } from "./model.ts";

const GAP = 8;
/** Under a table taller than this, the gauges would be out of sight, so they go above it. */
const TALL = 440;

/** Draws a table in a box, and past its bottom if the run needs more. */
export function drawTable(
  model: ChainsModel,
  extent: ChainsExtent,
  box: Box,
  gauges: "above" | "below" | "none" = "below",
): { marks: Mark[]; bottom: number } {
  const gaugesHeight = gauges === "none" ? 0 : GAP + GAUGES_HEIGHT;
  const { height } = enlarged(
    { ...box, height: box.height - ARITHMETIC_HEIGHT - gaugesHeight },
    extent,
  );
  const areAbove = gauges === "above" || height > TALL;
  const arithmetic = { ...box, y: box.y + (areAbove ? gaugesHeight : 0) };
  const room = { ...box, y: arithmetic.y + ARITHMETIC_HEIGHT, height };
  const dials = { ...box, y: areAbove ? box.y : room.y + height + GAP };
  const marks = [
    drawArithmetic(model, arithmetic),
    ...(gauges === "none" ? [] : drawGauges(model, dials)),
    ...drawArrays(model, extent, room, keyPlace(arithmetic)),
  ];
  return { marks, bottom: box.y + ARITHMETIC_HEIGHT + height + gaugesHeight };
}
