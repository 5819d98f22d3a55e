import { group, path, rect, type Box, type Mark } from "../../drawing/marks.ts";

/** A tug of war over the sum of all the numbers: whoever passes the middle has won. */
export function drawShares(n: number, income: number, taxes: number, box: Box): Mark {
  const { width, height } = box;
  const share = (amount: number) => (width * amount) / ((n * (n + 1)) / 2);
  const bar = { x: 0, y: 0, width, height };
  return group("shares", box, [
    rect(bar, "track", height / 2),
    rect({ ...bar, width: share(income) }, "toned tone-income", height / 2),
    rect({ ...bar, x: width - share(taxes), width: share(taxes) }, "toned tone-tax", height / 2),
    path("tick")`M${width / 2},-4v${height + 8}`,
  ]);
}
