import type { Snapshot } from "../../../checker/report.ts";
import type { Tone } from "../../../engine/tone.ts";
import { shorten } from "../../../engine/wording.ts";
import { classes, group, monoWidth, path, rect, text, tooltip } from "../../drawing/marks.ts";
import type { Mark } from "../../drawing/marks.ts";

export const READING_HEIGHT = 24;
const FONT = 13;
const PADDING = 6;

/** One row to a reading. A row that differs from the `other` side's is signed as well as coloured. */
export function drawReadings(
  { readings }: Snapshot,
  width: number,
  other: Snapshot | undefined,
  tone: Tone,
): Mark[] {
  return Object.entries(readings).map(([name, value], row) => {
    const differs = other !== undefined && other.readings[name] !== value;
    const written = differs ? `${tone === "bad" ? "✗" : "✓"} ${value}` : value;
    const room = Math.floor((width - 2 * PADDING) / monoWidth(1, FONT)) - name.length - 2;
    const shown = shorten(written, room);
    const y = READING_HEIGHT / 2;
    return group(
      `reading ${name}`,
      { x: 0, y: row * READING_HEIGHT },
      [
        differs
          ? rect({ x: 0, y: 1, width, height: READING_HEIGHT - 2 }, "differs", 4)
          : path("rule")`M0,0h${width}`,
        text({ x: PADDING, y }, name, classes("mono", !differs && "muted"), FONT),
        text(
          { x: width - PADDING, y },
          shown,
          classes("mono end", differs && "strong toned"),
          FONT,
        ),
        shown !== written && tooltip(value),
      ],
      { class: classes(`tone-${tone}`, differs && tone === "bad" && "lit") },
    );
  });
}

export function describeReadings({ readings }: Snapshot): string {
  return Object.entries(readings)
    .map(([name, value]) => `${name} is ${shorten(value, 200)}`)
    .join("; ");
}
