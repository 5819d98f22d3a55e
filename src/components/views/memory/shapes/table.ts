// An array or a collection drawn upright, with what each line refers to beside it: a hash table's
// chains, a grid's rows, or plain objects.
import type { HeapObject } from "../../../../java/trace/snapshot.ts";
import { isNarrow } from "../../../drawing/widths.ts";
import { cardOf, CELL, cellOf, HEADER, headerWidthOf, LABEL, labelWidth } from "../card.ts";
import { PADDING, valueWidth, widthOf, within, type Card, type Cell } from "../card.ts";
import type { Columns } from "../columns.ts";
import { linesIn, type Entry } from "../entries.ts";
import type { RowItem } from "./find-shapes.ts";
import { blockOf, layOutRow, LINK, type Block } from "./row.ts";

const LINE_PITCH = CELL + 2;
const GRID_GAP = 4;
const ROW_GAP = 26;
/** An array this short keeps a row's room on every line, so that filling one moves no others. */
const MOST_EVEN_LINES = 8;
const PLAIN_ROW = { height: HEADER + LABEL.height + CELL + PADDING, level: HEADER + LABEL.height };
const LEAST_CELL_WIDTH = 32;
/** A row with less room than this goes under the table, and not beside it. */
const LEAST_ROOM = 90;

export function layOutTable(object: HeapObject, rows: RowItem[][], columns: Columns): Card[] {
  const lines = linesIn(object);
  const hasRows = rows.some((row) => row.length > 0);
  const { cells, width } = cellsOf(
    lines,
    columns,
    hasRows ? columns.heapWidth - LEAST_ROOM - LINK.across : columns.heapWidth,
  );
  const left = width + LINK.across;
  const room = columns.heapWidth - left;
  const grid = layOutGrid(rows, columns, room);
  const blocks = grid ?? rows.map((row) => layOutRow(row, columns, room));

  const isEven =
    object.shape === "array" && object.length <= MOST_EVEN_LINES && !object.type.endsWith("[][]");
  const emptyRow = isEven ? PLAIN_ROW : undefined;

  // A cell is level with the cells of its row. Other empty lines close up beside the rows near them.
  const cards: Card[] = [];
  const top = HEADER + 2 + PADDING;
  let nextCell = top + (cells.flat().some(isLabelledAbove) ? LABEL.height : 0);
  let nextRow = top + PADDING;
  blocks.forEach((block, index) => {
    const [first] = block.cards;
    const row = first
      ? { height: block.height, level: first.cells[0]?.y ?? PLAIN_ROW.level }
      : emptyRow;
    const level = row?.level ?? 0;
    const y = row ? Math.max(nextCell, nextRow + level) : nextCell;
    const line = cells[index] ?? [];
    for (const cell of line) cell.y = y;
    cards.push(...block.cards.map((card) => within({ x: left, y: y - level }, card)));
    nextCell = y + LINE_PITCH + (line.length > 1 ? LABEL.height + 10 : 0);
    if (row) nextRow = y - level + row.height + (grid ? GRID_GAP : ROW_GAP);
  });

  const height = Math.max(...cells.flat().map(({ y }) => y)) + CELL + PADDING;
  const headerWidth = Math.max(width, Math.min(columns.heapWidth, headerWidthOf(object)));
  const header = { x: 0, y: 0, width: headerWidth, height: HEADER + 2 };
  const isWide = object.shape === "map" && !hasRows;
  return [
    {
      object,
      x: 0,
      y: 0,
      width: isWide ? headerWidth : width,
      height,
      header,
      cells: cells.flat(),
    },
    ...cards,
  ];
}

function isLabelledAbove({ labelBox }: Cell): boolean {
  return labelBox?.x === 0;
}

/** Each line's cells. A label stands to the left, unless the line has both a key and a value. */
function cellsOf(lines: Entry[][], { mostLetters }: Columns, room: number) {
  const widest = (widths: number[]) => Math.min((room - 2 * PADDING) / 2, Math.max(...widths));
  const firsts = widest(
    lines.map(([first, second]) =>
      second ? LEAST_CELL_WIDTH : labelWidth(first?.label ?? "") + 2,
    ),
  );
  const seconds = widest(
    lines.map((line) =>
      Math.max(
        LEAST_CELL_WIDTH + 2 * (line.length - 1),
        valueWidth(line.at(-1)?.value, mostLetters),
      ),
    ),
  );
  const cells = lines.map((line) =>
    line.map((entry, index): Cell => {
      const isLast = index === line.length - 1;
      const width = isLast ? seconds : firsts;
      const labelBox =
        line.length > 1
          ? { x: 0, y: -LABEL.height, width, height: LABEL.height }
          : { x: -firsts, y: 0, width: firsts, height: CELL };
      return { ...cellOf(entry, width), x: PADDING + (isLast ? firsts : 0), labelBox };
    }),
  );
  return { cells, width: firsts + seconds + 2 * PADDING };
}

/** Arrays of plain values are drawn close together with their columns in line, numbered once. */
function layOutGrid(rows: RowItem[][], columns: Columns, room: number): Block[] | undefined {
  const items = rows.flat();
  const isPlainArray = ({ object, payload }: RowItem) =>
    object.shape === "array" && object.length > 0 && payload.length === 0;
  if (items.length === 0 || !items.every(isPlainArray)) return undefined;

  const entries = items.flatMap(({ object }) => linesIn(object).flat());
  const leastCellWidth = entries.reduce(
    (most, entry) => Math.max(most, widthOf(entry, columns.mostLetters)),
    isNarrow(room) ? CELL : LEAST_CELL_WIDTH,
  );
  let numbered = "";
  return rows.map((row) =>
    blockOf(
      row.map(({ object }) => {
        const labels = linesIn(object)
          .map(([entry]) => `${entry?.label ?? ""} `)
          .join("");
        const omit = numbered.startsWith(labels) ? "words" : "header";
        if (omit === "header") numbered = labels;
        return cardOf(object, columns, room, { leastCellWidth, omit });
      }),
    ),
  );
}
