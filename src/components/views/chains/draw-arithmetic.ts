// The strip above the table, which shows the arithmetic of the step.
import { chip } from "../../drawing/chip.ts";
import { group, keyed, monoWidth, ORIGIN, path, text } from "../../drawing/marks.ts";
import type { Box, Mark, Point } from "../../drawing/marks.ts";
import type { Tone } from "../../drawing/tone.ts";
import { isNarrow } from "../../drawing/widths.ts";
import type { PrimeSearch } from "../../replays/table/frames.ts";
import type { TablePicture } from "./model.ts";

export const WORKING_HEIGHT = 62;
const LINE_Y = 34;
const CHIP_HEIGHT = 28;

function sizesFor(width: number) {
  return isNarrow(width)
    ? { font: 12, key: 74, hash: 86, bucket: 54, hashLeft: 100 }
    : { font: 14, key: 116, hash: 116, bucket: 76, hashLeft: 228 };
}

/** Where the key in hand is shown. */
export function keyPlace(room: Box): Point {
  return { x: room.x + sizesFor(room.width).key / 2, y: room.y + LINE_Y };
}

export function drawWorking(picture: TablePicture, room: Box): Mark {
  const { primeSearch } = picture;
  return primeSearch
    ? group("prime search", room, drawPrimeSearch(primeSearch, room.width))
    : group("hashing", room, drawHashing(picture, room.width));
}

function drawHashing({ probe, array, item }: TablePicture, width: number): Mark[] {
  const { font, hashLeft, ...widths } = sizesFor(width);
  const key = probe && item(probe.item);
  const bucketLeft = width - widths.bucket;

  const station = (
    name: "key" | "hash" | "bucket",
    left: number,
    caption: string,
    value?: string | number,
  ) => {
    const x = left + widths[name] / 2;
    const tone: Tone = name === "key" ? (key?.tone ?? name) : name;
    const style = { width: widths[name], height: CHIP_HEIGHT, font, tone };
    return group(name, ORIGIN, [
      text({ x, y: 8 }, caption, "caption middle"),
      chip("value", { x, y: LINE_Y }, String(value ?? "?"), {
        ...style,
        state: value === undefined && "spent",
      }),
    ]);
  };
  const arrow = (name: string, from: number, to: number, label: string) =>
    group(name, { x: from + 5, y: LINE_Y }, [
      path("link")`M0,0h${to - from - 10}m-5,-4l5,4l-5,4`,
      text({ x: (to - from - 12) / 2, y: -12 }, label, "mono middle muted", font - 1),
    ]);

  const room = Math.floor((bucketLeft - hashLeft - widths.hash - 8) / monoWidth(1, font - 1));
  const sums = [probe?.hash ?? "hash", "h"].map((hash) =>
    (probe?.hash ?? 0) < 0 ? `abs(${hash} % ${array.capacity})` : `${hash} % ${array.capacity}`,
  );
  const remainder = sums.find((sum) => sum.length <= room) ?? `% ${array.capacity}`;
  return [
    station("key", 0, probe?.purpose ?? "key", key?.name),
    arrow("hashing", widths.key, hashLeft, isNarrow(width) ? "" : "hashCode()"),
    station("hash", hashLeft, "hash code", probe?.hash),
    arrow("remainder", hashLeft + widths.hash, bucketLeft, remainder),
    station("bucket", bucketLeft, "bucket", probe?.index),
  ];
}

function drawPrimeSearch({ least, tried }: PrimeSearch, width: number): Mark[] {
  const { font } = sizesFor(width);
  const start = `2 × ${(least - 1) / 2} + 1`;
  const left = Math.max(92, monoWidth(start.length, font) + 16);
  const pitch = monoWidth(String(least).length + 4, 12) + 18;
  const shown = tried.slice(-Math.floor((width - left) / pitch));
  const candidates = shown.map(({ candidate, factor }, place) => {
    const verdict = factor === undefined ? "prime" : `${factor} × ${candidate / factor}`;
    const state = factor === undefined ? "lit" : "spent";
    const style = { width: pitch - 10, height: CHIP_HEIGHT, font, tone: "bucket", state } as const;
    return group(`candidate ${candidate}`, { x: left + (place + 0.5) * pitch, y: 0 }, [
      text({ x: 0, y: 8 }, verdict, "caption middle"),
      chip("value", { x: 0, y: LINE_Y }, String(candidate), style),
    ]);
  });
  return [
    keyed("caption", text({ x: 0, y: 8 }, "first prime from", "caption")),
    keyed("start", text({ x: 0, y: LINE_Y }, start, "mono strong", font)),
    ...candidates,
  ];
}
