import { count } from "../../../../engine/wording.ts";
import type { MoveReview } from "../../../../solvers/taxman/coach.ts";
import { find } from "../../../browser/dom.ts";
import { group, ORIGIN, rect, text, type Scene } from "../../../drawing/marks.ts";
import { paint } from "../../../drawing/paint.ts";
import { WIDTHS } from "../../../drawing/widths.ts";
import { Chart } from "../../../views/chart/chart.ts";

const HEIGHT = 170;

function drawReview(reviews: readonly MoveReview[], width: number): Scene {
  const worst = Math.max(4, ...reviews.map(({ cost }) => cost));
  const chart = new Chart(
    { x: 0, y: 0, width, height: HEIGHT },
    {
      title: "Final income lost by each move",
      x: [0.5, reviews.length + 0.5],
      y: [0, 1.3 * worst],
      xTitle: "move",
    },
  );
  const pitch = chart.x(2) - chart.x(1);
  const bars = reviews.flatMap(({ cost }, turn) => {
    const { x, y } = chart.place({ x: turn + 1, y: cost });
    const [barWidth, height] = [
      Math.max(1, Math.min(28, 0.7 * pitch)),
      Math.max(2, chart.y(0) - y),
    ];
    return [
      rect(
        { x: x - barWidth / 2, y: chart.y(0) - height, width: barWidth, height },
        `toned tone-${cost > 0 ? "bad" : "good"}`,
      ),
      cost > 0 && pitch > 18 && text({ x, y: y - 8 }, String(cost), "middle strong", 12),
    ];
  });
  return {
    height: HEIGHT,
    description: summarise(reviews),
    marks: [chart.axes(), group("bars", ORIGIN, bars)],
  };
}

function summarise(reviews: readonly MoveReview[]): string {
  const slips = reviews.filter(({ cost }) => cost > 0);
  const isProved = reviews.every(({ proved }) => proved);
  if (slips.length === 0)
    return isProved
      ? "A perfect game: no move cost anything."
      : "No better move was found in the time allowed.";
  const lost = slips.reduce((sum, { cost }) => sum + cost, 0);
  return `${count(slips.length, "move")} cost ${isProved ? "" : "at least "}${lost} in all.`;
}

/** Fills the review's chart, and lists each costly move with a way back to just before it. */
export function showReview(
  panel: HTMLElement,
  reviews: readonly MoveReview[],
  replayFrom: (turn: number) => void,
): void {
  panel.hidden = false;
  panel.closest("details")?.toggleAttribute("open", true);
  find(panel, "p", HTMLElement).textContent = summarise(reviews);
  const width = panel.clientWidth < 500 ? WIDTHS.narrow : WIDTHS.wide;
  paint(find(panel, "svg", SVGSVGElement), drawReview(reviews, width), width);

  const buttons = reviews.flatMap(({ k, cost, better, proved }, turn) => {
    if (cost === 0) return [];
    const textContent = `Move ${turn + 1}: taking ${k} lost ${proved ? "" : "about "}${count(cost, "point")}. A better pick was ${better}. Play again from here`;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent });
    button.addEventListener("click", () => replayFrom(turn));
    return button;
  });
  find(panel, ".moments", HTMLElement).replaceChildren(...buttons);
}
