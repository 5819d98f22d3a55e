import { drawLanes } from "../../drawing/lanes.ts";
import { group, ORIGIN, text, type Mark, type Scene } from "../../drawing/marks.ts";
import { compactColumns } from "./columns.ts";
import { describeMemory, writeOutMemory } from "./describe.ts";
import { drawArrows } from "./draw-arrows.ts";
import { drawMembers } from "./draw-members.ts";
import { drawCard, drawContents } from "./draw-objects.ts";
import { drawOutput } from "./draw-output.ts";
import { drawStack } from "./draw-stack.ts";
import { layOutMemory } from "./layout.ts";
import { bestArrangement } from "./load-shapes.ts";
import { linesOf, type MemoryLane } from "./model.ts";

const LEAST_HEIGHT = 150;

/**
 * One program's memory; or two programs', side by side where there is room. An object's group has
 * the key `object ID`, a slot's `slot KEY`, its arrow `arrow KEY`, and a member's `member ID TEXT`.
 */
export function drawMemory(lanes: MemoryLane[], width: number): Scene {
  const drawings = lanes.map((lane) => ({
    heading: lane.heading,
    draw: (room: number) => drawLane(lane, room),
  }));
  return {
    ...drawLanes(drawings, width),
    description: lanes.map(describeMemory).join(" And beside that: "),
    inFull: () => lanes.map(writeOutMemory).join("\n\n"),
  };
}

function drawLane(lane: MemoryLane, width: number): { marks: Mark[]; height: number } {
  const { snapshot, highlight, extent, output = "" } = lane;
  const plan = extent?.planAt(width) ?? {
    columns: compactColumns(width),
    arrangement: bestArrangement(),
    height: 0,
  };
  const layout = layOutMemory(snapshot, plan);
  const { columns, scopes, cards } = layout;
  const height = Math.max(LEAST_HEIGHT, layout.height);

  // The window follows the last thing that is lit, so the slots come after the objects.
  const marks = [
    group("captions", { x: 0, y: 10 }, [
      text(ORIGIN, "Variables", "caption"),
      text({ x: columns.heapLeft, y: 0 }, "Heap", "caption"),
    ]),
    group("heap", ORIGIN, [
      ...cards.map((card) => drawCard(card, lane)),
      ...drawMembers(cards, highlight),
    ]),
    group("stack", ORIGIN, drawStack(scopes, lane)),
    group(
      "contents",
      ORIGIN,
      cards.flatMap((card) => drawContents(card, lane)),
    ),
    group("arrows", ORIGIN, drawArrows(layout, snapshot), {
      class: "arrows",
    }),
  ];

  const lines = extent?.outputLines ?? linesOf(output).length;
  if (lines === 0) return { marks, height };
  const printed = drawOutput(output, lines, width);
  const box = group("output", { x: 0, y: height }, printed.marks, {
    class: highlight?.hasPrinted ? "lit" : undefined,
  });
  return { marks: [...marks, box], height: height + printed.height };
}
