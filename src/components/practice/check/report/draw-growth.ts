import type { Growth } from "../../../../checker/projects/report.ts";
import { withCommas } from "../../../../engine/integers.ts";
import { circle, monoWidth, text, type Point, type Scene } from "../../../drawing/marks.ts";
import { Chart } from "../../../views/chart/chart.ts";

const HEIGHT = 240;
/** The chart's own margin holds a label of this many characters. */
const LABEL_ROOM = 4;
const NOTATION = { constant: "O(1)", linear: "O(n)" };

/** The counted work, beside a curve of the required shape that starts from the same point. */
export function drawGrowth({ required, unit, points }: Growth, width: number): Scene {
  const counted = points.map(([x, y]): Point => ({ x, y }));
  const [first = { x: 1, y: 1 }] = counted;
  const last = counted.at(-1) ?? first;
  const wanted = { x: last.x, y: required === "constant" ? first.y : (first.y * last.x) / first.x };
  const top = 1.12 * Math.max(wanted.y, ...counted.map(({ y }) => y));

  const inset = monoWidth(Math.max(0, withCommas(Math.round(top)).length - LABEL_ROOM), 11);
  const chart = new Chart(
    { x: inset, y: 0, width: width - inset - 8, height: HEIGHT },
    {
      title: "Instructions for one call",
      x: [0, last.x],
      y: [0, top],
      xTitle: `Number of ${unit}`,
    },
  );
  function label(point: Point, words: string, tone: string) {
    const { x, y } = chart.place(point);
    return text({ x: x - 8, y: y - 13 }, words, `strong end toned role ${tone}`);
  }
  const measures = counted.map(({ x, y }) => `${withCommas(y)} with ${withCommas(x)} ${unit}`);
  return {
    height: HEIGHT,
    description: `Instructions for one call: ${measures.join("; ")}. The required growth is ${NOTATION[required]}.`,
    marks: [
      chart.axes(),
      chart.line([first, wanted], "bold dashed tone-good"),
      chart.line(counted, "bold tone-bad"),
      ...counted.map((point) => circle(chart.place(point), 3.5, "toned tone-bad")),
      label(wanted, `Required: ${NOTATION[required]}`, "tone-good"),
      label(last, "Yours", "tone-bad"),
    ],
  };
}
