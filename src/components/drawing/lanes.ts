// Two things that take their steps together, named A and B.
import { plainText, say, type Sentence } from "../../engine/sentence.ts";
import { group, monoWidth, ORIGIN, rect, text, type Mark } from "./marks.ts";
import { isNarrow } from "./widths.ts";

const NAMES = ["A", "B"];
const HEADING_HEIGHT = 40;
const GAP = 28;

export interface LaneDrawing {
  heading?: string;
  draw(width: number): { marks: Mark[]; height: number };
}

export function laneName(index: number): string {
  return NAMES[index] ?? "";
}

/** One lane fills the width. Two stand side by side, or one above the other on a phone. */
export function drawLanes(lanes: LaneDrawing[], width: number): { marks: Mark[]; height: number } {
  const isPair = lanes.length > 1;
  const isStacked = isNarrow(width) || !isPair;
  const laneWidth = isStacked ? width : (width - GAP) / 2;
  let height = 0;
  const marks = lanes.map((lane, index) => {
    const drawn = lane.draw(laneWidth);
    const top = lane.heading === undefined ? 0 : HEADING_HEIGHT;
    const corner = isStacked ? { x: 0, y: height } : { x: index * (laneWidth + GAP), y: 0 };
    height = Math.max(height, corner.y + top + drawn.height);
    return group(`lane ${index}`, corner, [
      lane.heading !== undefined &&
        drawHeading(isPair ? laneName(index) : "", lane.heading, laneWidth),
      group("body", { x: 0, y: top }, drawn.marks),
    ]);
  });
  return { marks, height };
}

function drawHeading(name: string, heading: string, width: number): Mark {
  const line = heading.replace(/\s+/g, " ");
  const font = Math.min(14, (width - 44) / monoWidth(line.length, 1));
  return group("heading", ORIGIN, [
    rect({ x: 0, y: 0, width, height: 32 }, "track", 8),
    text({ x: 12, y: 16 }, name, "strong muted"),
    text({ x: name === "" ? 12 : 34, y: 16 }, line, "mono strong", font),
  ]);
}

/** One sentence where the lanes agree, and one for each where they part. */
export function together(sentences: Sentence[]): Sentence {
  const [first = []] = sentences;
  if (sentences.every((sentence) => plainText(sentence) === plainText(first))) return first;
  return sentences.flatMap(
    (sentence, lane) => say`${lane > 0 ? "\n" : ""}${laneName(lane)}: ${sentence}`,
  );
}
