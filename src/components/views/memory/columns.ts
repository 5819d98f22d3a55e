import { isNarrow } from "../../drawing/widths.ts";

/** Variables stand in one column and objects in another, with a gutter between for the arrows. */
export interface Columns {
  /** Where the first frame and the first object start, under the captions. */
  top: number;
  stackWidth: number;
  /** Whether a variable's name stands beside its box, and not above it. */
  hasNamesBeside: boolean;
  heapLeft: number;
  heapWidth: number;
  /** Between one group of objects and the next. */
  gap: number;
  /** A longer value is cut short. */
  mostLetters: number;
  /** The members of a set: the least length to make room for, and the most rows to show. */
  memberLength: number;
  mostRows: number;
}

/** The last part of the gutter, where arrows run level. */
export const GUTTER_END = 9;
/** To the right of the heap, for arrows to go round it. */
export const HEAP_MARGIN = 10;

/** For any program. The heap has most of the width, and there are gaps for arrows to run in. */
export function compactColumns(width: number): Columns {
  const [stackWidth, gutter, mostLetters] = isNarrow(width) ? [90, 28, 10] : [160, 40, 18];
  const heapLeft = stackWidth + gutter;
  return {
    top: 36,
    stackWidth,
    hasNamesBeside: !isNarrow(width),
    heapLeft,
    heapWidth: width - heapLeft - HEAP_MARGIN,
    gap: 34,
    mostLetters,
    memberLength: 2,
    mostRows: 4,
  };
}

/** For a run whose objects stand in one column. The variables and their arrows have more of the width. */
export function roomyColumns(width: number, hasHeapArrows: boolean): Columns {
  const [stackWidth, gutter] = isNarrow(width) ? [104, 58] : [190, 110];
  const heapLeft = stackWidth + gutter;
  const heapWidth = width - heapLeft - (hasHeapArrows ? 22 : 1);
  return {
    ...compactColumns(width),
    top: 24,
    stackWidth,
    hasNamesBeside: false,
    heapLeft,
    heapWidth,
    gap: 12,
  };
}
