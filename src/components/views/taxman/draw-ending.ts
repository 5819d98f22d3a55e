import { withCommas } from "../../../engine/integers.ts";
import { group, ORIGIN, path, rect, text, type Box, type Mark } from "../../drawing/marks.ts";
import { total, type GameModel } from "./model.ts";
import { NEAR_PERFECT, starsFor } from "./stars.ts";

/** In glides. The last pick and the Taxman's sweep come first. */
const CURTAIN = 2.4;
const STARS = ["A win", "Near perfect", "Perfect"];
const BAR_WIDTH = 280;

/** The verdict, the stars, and the score against the best possible, where the board was. */
export function drawEnding({ board, player, best }: GameModel, room: Box): Mark[] {
  const [income, taxes] = [total(board.income), total(board.taxes)];
  const [x, top] = [room.x + room.width / 2, room.y + Math.max(0, room.height - 214) / 2];
  const verdict =
    income === taxes ? "It is a tie" : `${income > taxes ? player : "The Taxman"} won`;
  const after = (wait: number, mark: Mark) => ({ ...mark, wait: CURTAIN + wait });
  const headline = after(
    0,
    group(
      "verdict",
      { x, y: top + 22 },
      [
        text(
          ORIGIN,
          `${verdict}!`,
          `verdict middle toned tone-${income > taxes ? "income" : "tax"}`,
        ),
      ],
      { class: "lit" },
    ),
  );
  if (best === undefined) return [headline];

  const earned = starsFor(board.n, income, best);
  const stars = STARS.map((name, index) =>
    after(
      0.5 + 0.4 * index,
      group(`star ${index}`, { x: x + (index - 1) * 92, y: top + 82 }, [
        path(
          index < earned ? "star earned" : "star",
        )`M0,-28l8.5,18l19.5,2.5l-14.5,13.5l4,19.5l-17.5,-10l-17.5,10l4,-19.5l-14.5,-13.5l19.5,-2.5z`,
        text({ x: 0, y: 40 }, name, index < earned ? "middle strong" : "middle muted", 12),
      ]),
    ),
  );
  const bar = { x: -BAR_WIDTH / 2, y: 0, width: BAR_WIDTH, height: 12 };
  const share = best === 0 ? 1 : Math.min(1, income / best);
  const comparison = group("comparison", { x, y: top + 152 }, [
    rect(bar, "track", 6),
    rect({ ...bar, width: BAR_WIDTH * share }, "toned tone-income", 6),
    path("tick")`M${BAR_WIDTH * (NEAR_PERFECT - 0.5)},-3v18`,
    text(
      { x: 0, y: 32 },
      `You earned ${withCommas(income)}. The best possible is ${withCommas(best)}.`,
      "middle strong",
      14,
    ),
  ]);
  return [headline, ...stars, after(0.3, comparison)];
}
