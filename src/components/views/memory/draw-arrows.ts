import type { Snapshot } from "../../../java/trace/snapshot.ts";
import { circle, classes, keyed, rounded, type Mark, type Point } from "../../drawing/marks.ts";
import { findArrows, type Arrow } from "./arrows.ts";
import type { Layout } from "./layout.ts";

const CORNER_RADIUS = 7;
const HEAD = { length: 6, halfWidth: 4.25 };
/** A path glides only to one with as many points, so each has at least this many corners. */
const LEAST_CORNERS = 4;

/** An arrow for every reference. Those that the step changed are drawn last, on top. */
export function drawArrows(layout: Layout, { changed }: Snapshot): Mark[] {
  const isLit = ({ key }: Arrow) => changed.includes(key);
  const arrows = findArrows(layout).sort((a, b) => Number(isLit(a)) - Number(isLit(b)));
  return arrows.flatMap((arrow) => {
    const { key, from, emphasis } = arrow;
    const look = classes(
      emphasis === "garbage" ? "tone-garbage" : "tone-variable",
      isLit(arrow) ? "lit" : emphasis,
    );
    const line = { tag: "path", attributes: { d: outline(arrow), class: `reference ${look}` } };
    return [
      keyed(`arrow ${key}`, line),
      keyed(`dot ${key}`, circle(from, arrow.gutter ? 4 : 3, `dot ${look}`)),
    ];
  });
}

function outline({ from, gutter, through }: Arrow): string {
  const points = gutter
    ? [{ x: gutter.right, y: through[0]?.y ?? 0 }, ...through]
    : [from, ...through];
  const [start = from, ...rest] = points;
  const tip = rest.pop() ?? start;
  let path = `${head(rest.at(-1) ?? start, tip)}M${write(from)}`;
  if (gutter) {
    const bend = (gutter.left + gutter.right) / 2;
    const controls = [from.y, start.y].map((y) => write({ x: bend, y }));
    path += `H${gutter.left}C${controls.join(" ")} ${write(start)}`;
  }
  rest.forEach((corner, index) => {
    const [before = corner, after = corner] = [points[index], points[index + 2]];
    path += `L${write(towards(corner, before))}Q${write(corner)} ${write(towards(corner, after))}`;
  });
  const noCorner = `L${write(tip)}Q${write(tip)} ${write(tip)}`;
  return `${path}${noCorner.repeat(Math.max(1, LEAST_CORNERS + 1 - rest.length))}`;
}

function head(from: Point, tip: Point): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const barb = (side: number) =>
    write({
      x: tip.x - HEAD.length * cos + side * HEAD.halfWidth * sin,
      y: tip.y - HEAD.length * sin - side * HEAD.halfWidth * cos,
    });
  return `M${barb(1)}L${write(tip)}L${barb(-1)}`;
}

/** Where the rounding of a corner ends, on the way to the next point. */
function towards(corner: Point, next: Point): Point {
  const distance = Math.hypot(next.x - corner.x, next.y - corner.y);
  const share = Math.min(0.5, CORNER_RADIUS / distance);
  return { x: corner.x + (next.x - corner.x) * share, y: corner.y + (next.y - corner.y) * share };
}

function write({ x, y }: Point): string {
  return `${rounded(x)},${rounded(y)}`;
}
