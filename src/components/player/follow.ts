import { prefersStillness } from "../browser/dom.ts";
import type { Point } from "../drawing/marks.ts";

/** Room around a subject's middle, in pixels. */
const MARGIN = 44;

/** Scrolls a drawing's window, and never the page, so that these places of the drawing are in view. */
export function follow(frame: HTMLElement, drawing: SVGSVGElement, places: Point[]): void {
  const toScreen = drawing.getScreenCTM();
  if (!toScreen || places.length === 0) return;
  const points = places.map((place) => DOMPoint.fromPoint(place).matrixTransform(toScreen));
  const { left, top } = frame.getBoundingClientRect();
  frame.scrollTo({
    left:
      frame.scrollLeft +
      distanceTo(
        points.map(({ x }) => x - left),
        frame.clientWidth,
      ),
    top:
      frame.scrollTop +
      distanceTo(
        points.map(({ y }) => y - top),
        frame.clientHeight,
      ),
    behavior: prefersStillness() ? "instant" : "smooth",
  });
}

/** How far to scroll along one axis. If the places cannot all be in view, the last one is. */
function distanceTo(places: number[], size: number): number {
  const spread = Math.max(...places) - Math.min(...places);
  const wanted = spread + 2 * MARGIN <= size ? places : places.slice(-1);
  const [first, last] = [Math.min(...wanted), Math.max(...wanted)];
  const isInView = first >= MARGIN / 2 && last <= size - MARGIN;
  return isInView ? 0 : (first + last - size) / 2;
}
