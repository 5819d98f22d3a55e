import { count, shorten } from "../../../engine/wording.ts";
import { monoWidth, rect, span, text, type Mark } from "../../drawing/marks.ts";
import { linesOf } from "./model.ts";

const MOST_LINES = 8;
const LINE = 18;

/** The last lines of the output, in a box with room for `room` of them. */
export function drawOutput(
  output: string,
  room: number,
  width: number,
): { marks: Mark[]; height: number } {
  const height = Math.min(MOST_LINES, room) * LINE + 12;
  const lines = linesOf(output);
  const shown = lines.slice(-MOST_LINES);
  const hidden = lines.length - shown.length;
  const columns = Math.floor((width - 20) / monoWidth(1, 13));
  const isCut = hidden > 0 || shown.some((line) => line.length > columns);
  const marks = [
    text(
      { x: 0, y: 6 },
      [
        span("Output"),
        hidden > 0 && span(`, after ${count(hidden, "earlier line")}`),
        isCut && span(" (see More, then Text)"),
      ],
      "caption",
    ),
    rect({ x: 0, y: 18, width, height }, "track", 8),
    ...shown.map((line, row) =>
      text({ x: 10, y: 33 + row * LINE }, shorten(line, columns), "mono output"),
    ),
  ];
  return { marks, height: height + 22 };
}
