import { centred, classes, group, ORIGIN, path, rect, target, text } from "../../drawing/marks.ts";
import type { Box, Mark, Point } from "../../drawing/marks.ts";
import type { Preview, TaxmanModel } from "./model.ts";

const LARGEST_PITCH = 66;
/** A finger needs 44 px. */
const SMALLEST_PITCH = 47;

export interface TileLayout {
  pitch: number;
  height: number;
  placeOf(k: number): Point;
}

/** The largest tiles that fit the room. With too many numbers for it, the board grows down. */
export function layOutTiles(
  n: number,
  room: Box,
  largest = LARGEST_PITCH,
  smallest = SMALLEST_PITCH,
): TileLayout {
  const pitchFor = (columns: number) => Math.min(largest, room.width / columns);
  const heightFor = (columns: number) => Math.ceil(n / columns) * pitchFor(columns);
  const most = Math.floor(room.width / smallest);
  let columns = Math.min(n, Math.floor(room.width / largest));
  while (columns < most && heightFor(columns) > room.height) columns++;
  const pitch = pitchFor(columns);
  columns = Math.ceil(n / Math.ceil(n / columns));

  const used = Math.ceil(n / columns) * pitch;
  const height = Math.max(room.height, used);
  const left = room.x + (room.width - columns * pitch) / 2;
  const top = room.y + (height - used) / 2;
  const placeOf = (k: number) => ({
    x: left + (((k - 1) % columns) + 0.5) * pitch,
    y: top + (Math.floor((k - 1) / columns) + 0.5) * pitch,
  });
  return { pitch, height, placeOf };
}

const MEANINGS = {
  income: "earned",
  tax: "taxed",
  legal: "can be chosen",
  idle: "has no divisor left",
};

/** One tile to a number. Income is round and tax is struck out, so colour is not the only sign. */
export function drawTiles(
  game: TaxmanModel,
  layout: TileLayout,
  legal: ReadonlySet<number>,
  { preview, hinted }: { preview?: Preview; hinted: number[] },
): Mark[] {
  const [income, taxes] = [new Set(game.income), new Set(game.taxes)];
  const offer = preview?.refusal === undefined ? preview : undefined;
  const picked = offer?.k ?? game.choice;
  const owed = new Set(offer?.tax ?? game.tax ?? game.divisors);
  const [active, stranded] = [new Set(game.active), new Set(offer?.stranded)];
  const size = layout.pitch - Math.max(4, layout.pitch / 8);
  const font = Math.min(0.42 * size, (1.35 * size) / String(game.n).length);

  return Array.from({ length: game.n }, (_, index) => {
    const k = index + 1;
    const activeState = legal.has(k) ? "legal" : "idle";
    const state = income.has(k) ? "income" : taxes.has(k) ? "tax" : activeState;
    const parts = [
      rect(centred(layout.pitch - 1, layout.pitch - 1), "focus-ring", size / 4),
      rect(centred(size, size), "face", state === "income" ? size / 2 : size / 5),
      state === "tax" &&
        path("strike")`M${-0.34 * size},${0.34 * size}L${0.34 * size},${-0.34 * size}`,
      text(ORIGIN, String(k), "mono middle strong", font),
    ];
    const tone = `tone-${state === "income" || state === "tax" ? state : "active"}`;
    const isOwed =
      owed.has(k) && (state !== "tax" || game.tax === undefined || offer !== undefined);
    return group(`tile ${k}`, layout.placeOf(k), parts, {
      ...target(String(k), `${k}, ${MEANINGS[state]}`),
      class: classes(
        "tile",
        state,
        tone,
        k === picked && state !== "income" && "picked",
        isOwed && "owed",
        stranded.has(k) && "stranded",
        hinted.includes(k) && "hinted",
        (hinted.length > 0 ? hinted.includes(k) : k === game.choice) && "lit",
        state === "tax" && active.has(k) && "still-active",
      ),
    });
  });
}
