// Taxman as a game: two players with their piles, a receipt, and the board.
import { group, keyed, ORIGIN, path, type Mark, type Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawPurse, drawTaxmanFace, type Mood } from "./draw-characters.ts";
import { drawEnding } from "./draw-ending.ts";
import { drawReceipt } from "./draw-receipt.ts";
import { drawShares } from "./draw-shares.ts";
import { drawSide, type Coin } from "./draw-side.ts";
import { drawTiles, layOutTiles, type TileLayout } from "./draw-tiles.ts";
import { total, type GameModel, type Preview } from "./model.ts";
import { starsFor } from "./stars.ts";

const LAYOUTS = {
  wide: {
    side: { width: 228, height: 116 },
    receipt: { x: 240, y: 2, width: 180, height: 108 },
    sharesTop: 130,
    board: { y: 156, height: 258 },
  },
  narrow: {
    side: { width: 166, height: 80 },
    receipt: { x: 0, y: 106, width: 340, height: 50 },
    sharesTop: 88,
    board: { y: 164, height: 222 },
  },
};
const LARGEST_PITCH = 88;
/** In glides: the divisors follow the pick, and the final sweep follows them. */
const WAITS = { tax: 0.35, sweep: 1.4 };

export function drawGame(game: GameModel, width: number): Scene {
  const { board, legal, preview, hinted, residual } = game;
  const {
    side,
    receipt,
    sharesTop,
    board: boardRoom,
  } = LAYOUTS[isNarrow(width) ? "narrow" : "wide"];
  const room = { x: 0, width, ...boardRoom };
  const tiles = layOutTiles(board.n, room, LARGEST_PITCH);
  const tileOf = (k: number) => tiles.placeOf(k);
  const [picks, paid] = coinsOf(game);
  const mood = moodOf(game);
  const sides = [
    drawSide(
      {
        name: game.player,
        tone: "income",
        portrait: (size) => drawPurse(0.9 * size),
        coins: picks,
      },
      { ...ORIGIN, y: 4, ...side },
      tileOf,
    ),
    drawSide(
      { name: "Taxman", tone: "tax", portrait: (size) => drawTaxmanFace(mood, size), coins: paid },
      { x: width - side.width, y: 4, ...side },
      tileOf,
    ),
  ];
  const [income, taxes] = [total(board.income), total(board.taxes)];
  const inPlay = [
    group("board", ORIGIN, drawTiles({ ...board, tax: [] }, tiles, legal, { preview, hinted }), {
      class: "in-play",
    }),
    ...(preview ? drawLinks(preview, tiles) : []),
  ];
  const stars =
    residual && game.best !== undefined
      ? ` ${starsFor(board.n, income, game.best)} of 3 stars. The best possible is ${game.best}.`
      : "";
  return {
    height: room.y + tiles.height,
    description: `Taxman on 1 to ${board.n}. Income ${income}, taxes ${taxes}.${stars}`,
    marks: [
      ...sides.map(({ figure }) => figure),
      drawShares(board.n, income, taxes, { x: 0, y: sharesTop + 2, width, height: 8 }),
      drawReceipt(game, receipt),
      ...(residual ? drawEnding(game, room) : inPlay),
      ...sides.flatMap(({ coins }) => coins),
    ],
  };
}

function coinsOf({ turns, residual = [] }: GameModel): [picks: Coin[], paid: Coin[]] {
  const ifLatest = (turn: number, wait: number) => (turn === turns.length - 1 ? wait : undefined);
  const inTurn = (start: number, members: number[], order: number) =>
    start + (0.6 * order) / members.length;
  return [
    turns.map(({ pick }, turn) => ({ k: pick, wait: ifLatest(turn, 0) })),
    [
      ...turns.flatMap(({ tax }, turn) =>
        tax.map((k, order) => ({ k, wait: ifLatest(turn, inTurn(WAITS.tax, tax, order)) })),
      ),
      ...residual.map((k, order) => ({ k, wait: inTurn(WAITS.sweep, residual, order) })),
    ],
  ];
}

function moodOf({ board, turns, preview, residual }: GameModel): Mood {
  if (residual) return total(board.taxes) >= total(board.income) ? "gloating" : "beaten";
  const turn =
    preview && preview.refusal === undefined ? { pick: preview.k, tax: preview.tax } : turns.at(-1);
  if (!turn) return "waiting";
  const share = total(turn.tax) / turn.pick;
  if (share > 0.5) return "greedy";
  return share < 0.3 ? "glum" : "waiting";
}

/** An arc from the number that is pointed at to each divisor that it would pay. */
function drawLinks({ k, tax }: Preview, tiles: TileLayout): Mark[] {
  const reach = 0.36 * tiles.pitch;
  return tax.map((divisor) => {
    const [from, to] = [tiles.placeOf(k), tiles.placeOf(divisor)];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const [across, down] = [(to.x - from.x) / distance, (to.y - from.y) / distance];
    const bow = Math.min(reach, (distance - 2 * reach) / 4);
    const bend = { x: (from.x + to.x) / 2 - down * bow, y: (from.y + to.y) / 2 + across * bow };
    return keyed(
      `link ${k} ${divisor}`,
      path(
        "owed-link",
      )`M${from.x + across * reach},${from.y + down * reach}Q${bend.x},${bend.y} ${to.x - across * reach},${to.y - down * reach}`,
    );
  });
}
