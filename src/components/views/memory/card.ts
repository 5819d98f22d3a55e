// An object is drawn as a card: a header, and under it rows of cells or of members.
import type { HeapObject, ObjectId, Value } from "../../../java/trace/snapshot.ts";
import { monoWidth, type Box, type Point } from "../../drawing/marks.ts";
import type { Columns } from "./columns.ts";
import { linesIn, longestMemberOf, referentsOf, sizeOf, type Entry } from "./entries.ts";
import { writeValue } from "./values.ts";

export const HEADER = 22;
export const LABEL = { height: 13, font: 10 };
/** A cell is a target, so it is never less than this each way. */
export const CELL = 24;
export const VALUE_FONT = 12;
export const PADDING = 4;
export const BUTTON_WIDTH = 42;
export const MEMBER = { height: 24, font: 13, gap: 3, inset: 8 };
/** Under a row of cells that arrows may have to leave by. */
const PASSAGE = 13;
const MOST_LABEL_LETTERS = 12;
const BOOLEAN_WIDTH = 38;

/** Its box is measured from its card's corner. */
export interface Cell extends Entry, Box {
  /** The label's room, from the cell's corner. Without it, the label is not shown. */
  labelBox?: Box;
}

export interface Card extends Box {
  object: HeapObject;
  /** From the card's corner. A table's is wider than its card, and a row of a grid has none. */
  header?: Box;
  cells: Cell[];
  /** Where the members of a set go, if they are plain values. */
  members?: { width: number; perRow: number; most: number };
  /** Whether arrows run both ways between this card and its neighbours. */
  isDoublyLinked?: boolean;
  /** The card that this one hangs from, in a tree. */
  parent?: ObjectId;
}

/** Cards that are placed as one, measured from the heap's left edge and the group's top. */
export interface CardGroup {
  /** That of its table, or of its oldest node. */
  id: ObjectId;
  cards: Card[];
  height: number;
}

interface CardOptions {
  /** In place of the object's own, to put them in another order. */
  entries?: Entry[];
  leastCellWidth?: number;
  /** Takes all the room, as a set does. */
  isWide?: boolean;
  /** Leaves out the header, or the header and the labels. */
  omit?: "header" | "words";
}

/** A card no wider than `room`, at the origin. */
export function cardOf(
  object: HeapObject,
  columns: Columns,
  room = columns.heapWidth,
  { entries, leastCellWidth = 32, isWide, omit }: CardOptions = {},
): Card {
  if (object.shape === "set" && referentsOf(object).length === 0) {
    return setCard(object, object.items, columns, room);
  }
  const all = entries ?? linesIn(object).flat();
  const inner = room - 2 * PADDING;
  const mostLetters = object.shape === "text" ? Infinity : columns.mostLetters;
  const widths = all.map((entry) =>
    Math.min(inner, Math.max(leastCellWidth, widthOf(entry, mostLetters))),
  );
  const isUniform = object.shape === "array" || object.shape === "list";
  const cells = all.map((entry, index) =>
    cellOf(entry, isUniform ? Math.max(...widths) : (widths[index] ?? 0)),
  );
  const rows = wrap(cells, inner);
  const least = omit ? 0 : Math.min(room, isWide ? room : headerWidthOf(object));
  const width = Math.max(least, ...rows.map((row) => lengthOf(row) + 2 * PADDING));
  if (object.shape === "object" || object.shape === "text") {
    for (const row of rows) stretch(row, width - 2 * PADDING);
  }
  const hasLabels = omit !== "words" || rows.length > 1;
  const top = omit ? PADDING : HEADER;
  const bottom = stack(rows, { x: PADDING, y: top }, hasLabels);
  const header = omit ? undefined : { x: 0, y: 0, width, height: HEADER };
  const height = (cells.length > 0 ? bottom : top + LABEL.height + CELL) + PADDING;
  return { object, x: 0, y: 0, width, height, header, cells };
}

function setCard(object: HeapObject, items: Value[], columns: Columns, width: number): Card {
  const letters = Math.max(columns.memberLength, longestMemberOf(object));
  const inner = width - 2 * MEMBER.inset;
  const memberWidth = Math.min(
    inner,
    monoWidth(Math.min(letters, columns.mostLetters + 1), MEMBER.font) + 11,
  );
  const perRow = Math.floor((inner + MEMBER.gap) / (memberWidth + MEMBER.gap));
  const places = items.length + Number("size" in object && object.size > items.length);
  const rows = Math.min(columns.mostRows, Math.max(1, Math.ceil(places / perRow)));
  return {
    object,
    x: 0,
    y: 0,
    width,
    height: HEADER + rows * (MEMBER.height + MEMBER.gap) + MEMBER.inset,
    header: { x: 0, y: 1, width, height: HEADER },
    cells: [],
    members: { width: memberWidth, perRow, most: rows * perRow },
  };
}

export function cellOf(entry: Entry, width: number): Cell {
  return { ...entry, x: 0, y: 0, width, height: CELL };
}

/** A value's room grows two letters at a time, so that a count which rises seldom moves anything. */
export function valueWidth(value: Value | undefined, mostLetters: number): number {
  if (!value || value.kind === "null") return CELL;
  if (value.kind === "reference") return value.id < 100 ? CELL : 2 + 10 * writeValue(value).length;
  if (value.text === "true" || value.text === "false") return BOOLEAN_WIDTH;
  const letters = Math.min(value.text.length, mostLetters);
  return Math.ceil(monoWidth(letters > 3 ? letters + (letters % 2) : letters, VALUE_FONT)) + 9;
}

export function labelWidth(label: string): number {
  return monoWidth(Math.min(label.length, MOST_LABEL_LETTERS), LABEL.font) + 4;
}

export function widthOf({ label, value }: Entry, mostLetters: number): number {
  return Math.max(labelWidth(label), valueWidth(value, mostLetters));
}

/** About the width of words in a header, whose typeface has wide and narrow letters. */
export function wordsWidth(words: string): number {
  const number = (letters: RegExp) => words.match(letters)?.length ?? 0;
  return 7.1 * words.length + 2.6 * number(/[A-HK-Zmw]/g) - 2.8 * number(/[fijlrtI .[\]]/g);
}

export function headerWidthOf(object: HeapObject): number {
  const words = `${object.type} #${Math.max(10, object.id)} ${sizeOf(object)}`.trim();
  const hasButton = object.canOpen === true || object.canClose === true;
  return Math.ceil(wordsWidth(words)) + 14 + (hasButton ? BUTTON_WIDTH : 0);
}

export function lengthOf(row: readonly Box[], gap = 0): number {
  return row.reduce((sum, { width }) => sum + width + gap, -gap);
}

/** Splits boxes into rows that are no longer than `room`. */
export function wrap<T extends Box>(boxes: readonly T[], room: number, gap = 0): T[][] {
  const rows: T[][] = [];
  for (const box of boxes) {
    const last = rows.at(-1);
    if (last && lengthOf([...last, box], gap) <= room) last.push(box);
    else rows.push([box]);
  }
  return rows;
}

export function stretch(row: readonly Cell[], length: number): void {
  const extra = (length - lengthOf(row)) / row.length;
  for (const cell of row) cell.width += extra;
}

/** Places rows of cells one under another, and gives the bottom of the last. */
export function stack(rows: readonly Cell[][], corner: Point, hasLabels: boolean): number {
  let { y } = corner;
  for (const row of rows) {
    const isLabelled = hasLabels && row.some(({ label }) => label !== "");
    if (isLabelled) y += LABEL.height;
    let { x } = corner;
    for (const cell of row) {
      Object.assign(cell, { x, y });
      if (isLabelled) cell.labelBox = { x: 0, y: -LABEL.height, ...LABEL, width: cell.width };
      x += cell.width;
    }
    const hasArrows = row.some(({ value }) => value?.kind === "reference");
    y += CELL + (hasArrows && row !== rows.at(-1) ? PASSAGE : 0);
  }
  return y;
}

export function cornerOf({ x, y }: Point): Point {
  return { x, y };
}

/** A box that is measured from another's corner, measured as that other is. */
export function within<T extends Point>(corner: Point, inner: T): T {
  return { ...inner, x: corner.x + inner.x, y: corner.y + inner.y };
}
