import { count, shorten } from "../../../engine/wording.ts";
import { centred, classes, group, ORIGIN, rect, text } from "../../drawing/marks.ts";
import type { Mark, Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { CELLS, SIDE, type Board } from "./boards.ts";

/** The golden angle keeps neighbouring buckets far apart in hue. */
const HUE_STEP = 137.508;

export function tally({ hashes, buckets }: Board, placed: number) {
  const used = buckets.slice(0, placed);
  return {
    codes: new Set(hashes.slice(0, placed)).size,
    inUse: new Set(used).size,
    longest: Math.max(0, ...used.map((bucket) => used.filter((other) => other === bucket).length)),
  };
}

/** Four boards with their first `placed` cells coloured, and the latest cell's bucket outlined. */
export function drawBoards(boards: Board[], placed: number, width: number): Scene {
  const narrow = isNarrow(width);
  const cell = narrow ? 20.5 : 23;
  const panel = {
    width: narrow ? width - SIDE * cell : width / 2 + 8,
    height: SIDE * cell + (narrow ? 84 : 40),
  };
  const marks = boards.map((board, index) => {
    const { codes, inUse, longest } = tally(board, placed);
    const facts = [count(codes, "hash code"), count(inUse, "bucket"), `longest chain ${longest}`];
    const factsAt = narrow ? { x: 0, y: 36 + SIDE * cell } : { x: SIDE * cell + 12, y: 38 };
    return group(
      `board ${index}`,
      { x: (index % 2) * panel.width, y: Math.floor(index / 2) * panel.height },
      [
        text(
          { x: 0, y: 10 },
          shorten(board.text, narrow ? 21 : 38),
          "mono strong",
          narrow ? 12.5 : 13.5,
        ),
        group("cells", { x: 0, y: 24 }, drawCells(board, placed, cell)),
        group(
          "facts",
          factsAt,
          facts.map((fact, line) =>
            text(
              { x: 0, y: line * (narrow ? 15 : 21) },
              fact,
              line === 2 ? "strong" : "muted",
              narrow ? 12 : 13,
            ),
          ),
        ),
      ],
    );
  });
  const summaries = boards.map(
    (board) => `${board.text}: the longest chain is ${tally(board, placed).longest}.`,
  );
  return {
    marks,
    height: 2 * panel.height - 8,
    description: `Four boards, coloured by bucket. ${summaries.join(" ")}`,
  };
}

function drawCells({ buckets }: Board, placed: number, size: number): Mark[] {
  return CELLS.map(({ row, col }, index) => {
    const bucket = index < placed ? buckets[index] : undefined;
    const parts = [
      rect(centred(size - 2, size - 2), "", 3),
      text(ORIGIN, String(bucket ?? ""), "mono middle", 11),
    ];
    return group(`cell ${index}`, { x: (col + 0.5) * size, y: (row + 0.5) * size }, parts, {
      class: classes(
        "swatch",
        bucket !== undefined && "placed",
        bucket !== undefined && bucket === buckets[placed - 1] && "lit",
      ),
      style: `--hue:${Math.round(((bucket ?? 0) * HUE_STEP) % 360)}`,
    });
  });
}
