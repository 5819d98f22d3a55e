import { count, shorten } from "../../../engine/wording.ts";
import { drawLanes } from "../../drawing/lanes.ts";
import { group, monoWidth, ORIGIN, rect, span, text } from "../../drawing/marks.ts";
import type { Mark, Scene } from "../../drawing/marks.ts";
import { drawObjects } from "./draw-objects.ts";
import { drawStack } from "./draw-stack.ts";
import { layOutMemory } from "./layout.ts";
import { linesOf, writeValue, type Highlight, type Memory, type MemoryExtent } from "./model.ts";

const LEAST_HEIGHT = 150;
const MOST_OUTPUT_LINES = 8;
const OUTPUT_LINE = 18;
/** How much is written for a screen reader, and for a reader who asks for all of it. */
const SHORT = { members: 20, letters: 300, gap: " ", lineGap: "; " };
const WHOLE = { members: Infinity, letters: Infinity, gap: "\n", lineGap: "\n" };

/** One program at one step. */
export interface MemoryLane {
  memory: Memory;
  highlight?: Highlight;
  extent: MemoryExtent;
  /** The statement to show above the memory, where no listing of the program does. */
  heading?: string;
}

/** One program's memory; or two programs', side by side where there is room. */
export function drawMemory(lanes: MemoryLane[], width: number): Scene {
  const description = lanes.map(({ memory }) => describe(memory, SHORT)).join(" And beside that: ");
  const drawings = lanes.map((lane) => ({
    heading: lane.heading,
    draw: (room: number) => drawLane(lane, room),
  }));
  const inFull = () => lanes.map(({ memory }) => describe(memory, WHOLE)).join("\n\n");
  return { ...drawLanes(drawings, width), description, inFull };
}

function drawLane(
  { memory, highlight = {}, extent }: MemoryLane,
  width: number,
): { marks: Mark[]; height: number } {
  const layout = layOutMemory(extent, width);
  const top = Math.max(LEAST_HEIGHT, layout.height);
  const lines = Math.min(MOST_OUTPUT_LINES, extent.outputLines);
  const outputHeight = lines === 0 ? 0 : lines * OUTPUT_LINE + 12;
  const marks = [
    group("captions", { x: 0, y: 10 }, [
      text(ORIGIN, "Variables", "caption"),
      text({ x: layout.heapLeft, y: 0 }, "Heap", "caption"),
    ]),
    group("stack", ORIGIN, drawStack(memory, highlight, layout)),
    group("heap", ORIGIN, drawObjects(memory, highlight, layout)),
  ];
  if (lines === 0) return { marks, height: top };
  const output = group("output", { x: 0, y: top }, drawOutput(memory.output, width, outputHeight), {
    class: highlight.hasPrinted ? "lit" : undefined,
  });
  return { marks: [...marks, output], height: top + outputHeight + 22 };
}

function drawOutput(output: string, width: number, height: number): Mark[] {
  const lines = linesOf(output);
  const shown = lines.slice(-MOST_OUTPUT_LINES);
  const hidden = lines.length - shown.length;
  const columns = Math.floor((width - 20) / monoWidth(1, 13));
  const isCut = hidden > 0 || shown.some((line) => line.length > columns);
  return [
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
      text({ x: 10, y: 33 + row * OUTPUT_LINE }, shorten(line, columns), "mono output"),
    ),
  ];
}

function describe(
  { calls, objects, output }: Memory,
  { members: most, letters, gap, lineGap }: typeof SHORT,
): string {
  const variables = calls.flatMap((call) =>
    call.variables.map(({ name, value }) => {
      const verb = value?.type === "reference" ? "refers to" : "is";
      return `${name} ${verb} ${value ? writeValue(value) : "unassigned"}.`;
    }),
  );
  const heap = objects.map((object) => {
    const contents =
      object.type === "SetOfInt"
        ? `holds [${object.members.slice(0, most).join(", ")}${object.members.length > most ? ` and ${object.members.length - most} more` : ""}]`
        : `walks #${object.set}`;
    return `${object.type} #${object.id} ${contents}${object.diedAt === undefined ? "" : " and is garbage"}.`;
  });
  const printed = linesOf(output).join(lineGap);
  const cut = printed.length > letters ? " The Text button has the rest." : "";
  const lines = [
    ...variables,
    ...heap,
    ...(output === "" ? [] : [`Output:${gap}${shorten(printed, letters)}${cut}`]),
  ];
  return lines.join(gap) || "No variables or objects yet.";
}
