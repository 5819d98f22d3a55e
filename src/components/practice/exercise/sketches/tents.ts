import type { TentsSketch } from "../../../../checker/report.ts";
import { drawBoard } from "../../../views/tents/draw-board.ts";
import { layOutBoard, MARGIN } from "../../../views/tents/layout.ts";
import { boardModelOf, unjudgedModelOf } from "../../../views/tents/model.ts";
import type { Drawn } from "./drawn.ts";

export function drawTentsSketch(
  { puzzle, subject, isUnjudged }: TentsSketch,
  width: number,
): Drawn {
  const layout = layOutBoard(puzzle, { width, height: 190 }, { hasCounts: false });
  const model = isUnjudged ? unjudgedModelOf(puzzle) : boardModelOf(puzzle);
  return {
    marks: [drawBoard({ ...model, subjects: subject && [subject] }, layout, { playable: false })],
    height: MARGIN + layout.height,
  };
}
