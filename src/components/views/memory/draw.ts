import type { ProgramEvent } from "../../../java/steps.ts";
import { count, shorten } from "../../../engine/wording.ts";
import { group, monoWidth, ORIGIN, rect, span, text } from "../../drawing/marks.ts";
import type { Mark, Scene } from "../../drawing/marks.ts";
import { drawLanes } from "../../drawing/lanes.ts";
import { drawObjects } from "./draw-objects.ts";
import { drawStack, writeValue } from "./draw-stack.ts";
import type { HeapFrame } from "../../replays/memory/frames.ts";
import { layOutHeap } from "./layout.ts";
import { linesOf, type HeapPlan } from "../../replays/memory/extent.ts";

const LEAST_HEIGHT = 150;
const MOST_OUTPUT_LINES = 8;
const OUTPUT_LINE = 18;

/** One program at one step. */
export interface Lane {
  frame: HeapFrame;
  step: ProgramEvent | undefined;
  plan: HeapPlan;
  /** The statement to show above the memory, where no listing of the program does. */
  heading?: string;
}

/** One program's memory; or two programs', side by side where there is room. */
export function drawHeap(lanes: Lane[], width: number): Scene {
  const description = lanes.map(({ frame }) => describe(frame)).join(" And beside that: ");
  const drawings = lanes.map((lane) => ({
    heading: lane.heading,
    draw: (room: number) => drawMemory(lane, room),
  }));
  return { ...drawLanes(drawings, width), description };
}

function drawMemory({ frame, step, plan }: Lane, width: number): { marks: Mark[]; height: number } {
  const layout = layOutHeap(plan, width);
  const top = Math.max(LEAST_HEIGHT, layout.height);
  const lines = Math.min(MOST_OUTPUT_LINES, plan.outputLines);
  const outputHeight = lines === 0 ? 0 : lines * OUTPUT_LINE + 12;
  const marks = [
    group("captions", { x: 0, y: 10 }, [
      text(ORIGIN, "Variables", "caption"),
      text({ x: layout.heapLeft, y: 0 }, "Heap", "caption"),
    ]),
    group("stack", ORIGIN, drawStack(frame, step, layout)),
    group("heap", ORIGIN, drawObjects(frame, step, layout)),
  ];
  if (lines === 0) return { marks, height: top };
  const output = group("output", { x: 0, y: top }, drawOutput(frame.output, width, outputHeight));
  return { marks: [...marks, output], height: top + outputHeight + 22 };
}

function drawOutput(output: string, width: number, height: number): Mark[] {
  const lines = linesOf(output);
  const shown = lines.slice(-MOST_OUTPUT_LINES);
  const hidden = lines.length - shown.length;
  const columns = Math.floor((width - 20) / monoWidth(1, 13));
  return [
    text(
      { x: 0, y: 6 },
      [span("Output"), hidden > 0 && span(`, after ${count(hidden, "earlier line")}`)],
      "caption",
    ),
    rect({ x: 0, y: 18, width, height }, "track", 8),
    ...shown.map((line, row) =>
      text({ x: 10, y: 33 + row * OUTPUT_LINE }, shorten(line, columns), "mono output"),
    ),
  ];
}

function describe({ calls, objects, output }: HeapFrame): string {
  const variables = calls.flatMap((call) =>
    call.variables.map(({ name, value }) => {
      const verb = value?.type === "reference" ? "refers to" : "is";
      return `${name} ${verb} ${value ? writeValue(value) : "unassigned"}.`;
    }),
  );
  const heap = objects.map((object) => {
    const contents =
      object.type === "SetOfInt"
        ? `holds [${object.members.slice(0, 20).join(", ")}]`
        : `walks #${object.set}`;
    return `${object.type} #${object.id} ${contents}${object.diedAt === undefined ? "" : " and is garbage"}.`;
  });
  const printed = output === "" ? [] : [`Output: ${shorten(linesOf(output).join("; "), 300)}`];
  return [...variables, ...heap, ...printed].join(" ") || "No variables or objects yet.";
}
