import { withCommas } from "../../../engine/integers.ts";
import { circle, group, ORIGIN, span, text } from "../../drawing/marks.ts";
import type { Box, Mark, Point } from "../../drawing/marks.ts";

/** A number that has left the board. */
export interface Coin {
  k: number;
  /** When it sets off for its pile, in glides. Undefined if it got there on an earlier turn. */
  wait?: number;
}

export interface Side {
  name: string;
  tone: "income" | "tax";
  portrait: (size: number) => Mark;
  /** In the order of their taking. */
  coins: Coin[];
}

/** More than this at once would only be a blur. */
const MOST_TRAVELLING = 40;
const SCORE_HEIGHT = 34;

/** A player's portrait, score and pile. The Taxman's is the mirror image of the player's. */
export function drawSide(
  { name, tone, portrait, coins }: Side,
  room: Box,
  tileOf: (k: number) => Point,
) {
  const way = tone === "income" ? 1 : -1;
  const edge = tone === "income" ? room.x : room.x + room.width;
  const portraitWidth = 0.76 * room.height;
  const pitch = room.height > 100 ? 27 : 22;
  const columns = Math.floor((room.width - portraitWidth - 4) / pitch);
  const places = columns * Math.floor((room.height - SCORE_HEIGHT) / pitch);
  const inner = edge + way * (portraitWidth + 4);

  // A coin keeps its place, and a later one is laid on top of it.
  function drawCoin({ k, wait }: Coin, order: number): Mark[] {
    if (coins.length - order > (wait === undefined ? places : MOST_TRAVELLING)) return [];
    const place = order % places;
    const at = {
      x: inner + way * ((place % columns) + 0.5) * pitch,
      y: room.y + room.height - (Math.floor(place / columns) + 0.5) * pitch,
    };
    const font = Math.min(0.5 * pitch, (1.25 * pitch) / String(k).length);
    const parts = [
      circle(ORIGIN, pitch / 2 - 1, ""),
      text(ORIGIN, String(k), "mono middle strong", font),
    ];
    const coin = group(`coin ${k}`, at, parts, { class: `coin tone-${tone}` });
    return [wait === undefined ? coin : { ...coin, from: tileOf(k), wait }];
  }

  const sum = withCommas(coins.reduce((total, { k }) => total + k, 0));
  const anchor = way > 0 ? "" : "end";
  const portraitAt = { x: edge + (way * portraitWidth) / 2, y: room.y + room.height / 2 };
  return {
    figure: group(`side ${tone}`, ORIGIN, [
      group("portrait", portraitAt, [portrait(room.height)]),
      text({ x: inner, y: room.y + 4 }, name, `caption ${anchor}`),
      text({ x: inner, y: room.y + 22 }, [span(sum, `score toned tone-${tone}`)], anchor),
    ]),
    coins: coins.flatMap(drawCoin),
  };
}
