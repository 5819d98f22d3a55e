import { monoWidth, type Box, type Point } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import type { Call, MemoryExtent } from "./model.ts";

const TOP = 24;
export const MEMBER_HEIGHT = 24;
export const MEMBER_FONT = 13;
const CALL_HEADER = 26;
const CALLS_AT_EACH_END = 3;
const CALL_GAP = 10;
const VARIABLE_HEIGHT = 48;
const OBJECT_HEADER = 25;
const OBJECT_GAP = 12;
const GAP = 3;
const INSET = 8;

/**
 * Variables stand in one column and objects in another, with an empty gutter between. Arrows
 * keep to the gutter, and so never cross a box or a label.
 */
export interface MemoryLayout {
  stackWidth: number;
  places: Box[];
  heapLeft: number;
  memberWidth: number;
  membersPerRow: number;
  mostMembers: number;
  height: number;
}

export function layOutMemory(extent: MemoryExtent, width: number): MemoryLayout {
  const [stackWidth, gutter] = isNarrow(width) ? [104, 58] : [190, 110];
  const heapLeft = stackWidth + gutter;
  // An iterator's arrow to its set runs down the far side.
  const boxWidth = width - heapLeft - (extent.hasIterators ? 22 : 1);
  const memberWidth = monoWidth(extent.digits, MEMBER_FONT) + 11;
  const membersPerRow = Math.floor((boxWidth - 2 * INSET + GAP) / (memberWidth + GAP));

  let y = TOP;
  const places = extent.sizes.map((size): Box => {
    const rows = Math.min(extent.mostRows, Math.max(1, Math.ceil(size / membersPerRow)));
    const box = {
      x: heapLeft,
      y,
      width: boxWidth,
      height: OBJECT_HEADER + rows * (MEMBER_HEIGHT + GAP) + 5,
    };
    y += box.height + OBJECT_GAP;
    return box;
  });
  const stackHeights = extent.variablesAtDepth.map(
    (variables, depth) =>
      TOP + (depth + 1) * (CALL_HEADER + CALL_GAP) + variables * VARIABLE_HEIGHT,
  );
  const mostMembers = extent.mostRows * membersPerRow;
  return {
    stackWidth,
    places,
    heapLeft,
    memberWidth,
    membersPerRow,
    mostMembers,
    height: Math.max(y, ...stackHeights),
  };
}

export function memberCentre(
  { memberWidth, membersPerRow }: MemoryLayout,
  box: Box,
  index: number,
): Point {
  return {
    x: box.x + INSET + (index % membersPerRow) * (memberWidth + GAP) + memberWidth / 2,
    y:
      box.y +
      OBJECT_HEADER +
      Math.floor(index / membersPerRow) * (MEMBER_HEIGHT + GAP) +
      MEMBER_HEIGHT / 2,
  };
}

/** A deep recursion shows its first and last calls, and counts those between. */
export function foldCalls(calls: readonly Call[]): { call: Call; depth: number }[] {
  const all = calls.map((call, depth) => ({ call, depth }));
  const hidden = all.length - 2 * CALLS_AT_EACH_END;
  if (hidden < 2) return all;
  const fold = {
    call: { method: `${hidden} more calls`, variables: [] },
    depth: CALLS_AT_EACH_END,
  };
  return [...all.slice(0, CALLS_AT_EACH_END), fold, ...all.slice(-CALLS_AT_EACH_END)];
}

/** Each call's box, and within it the box that holds each variable's value. */
export function layOutCalls(calls: readonly Call[], { stackWidth }: MemoryLayout) {
  let y = TOP;
  return foldCalls(calls).map(({ call, depth }) => {
    const box = {
      x: 0.5,
      y,
      width: stackWidth,
      height: CALL_HEADER + call.variables.length * VARIABLE_HEIGHT,
    };
    const slots = call.variables.map((variable, row) => ({
      variable,
      box: {
        x: INSET,
        y: y + CALL_HEADER + row * VARIABLE_HEIGHT + 17,
        width: stackWidth - 2 * INSET,
        height: 23,
      },
    }));
    y += box.height + CALL_GAP;
    return { method: call.method, depth, box, slots };
  });
}
