import { scaleLinear, type ScaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { withCommas } from "../../../engine/integers.ts";
import { group, ORIGIN, path, text, type Box, type Mark, type Point } from "../../drawing/marks.ts";

const MARGIN = { top: 31, right: 12, bottom: 22, left: 36 };

export interface ChartSpec {
  title: string;
  x: [from: number, to: number];
  y: [from: number, to: number];
  /** Takes a further line under the ticks. */
  xTitle?: string;
}

/** A pair of axes in a box, and the means to put data on them. */
export class Chart {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
  private readonly spec: ChartSpec;
  private readonly box: Box;

  constructor(box: Box, spec: ChartSpec) {
    const bottom = box.y + box.height - MARGIN.bottom - (spec.xTitle ? 18 : 0);
    this.x = scaleLinear(spec.x, [box.x + MARGIN.left, box.x + box.width - MARGIN.right]);
    this.y = scaleLinear(spec.y, [bottom, box.y + MARGIN.top]).clamp(true);
    this.spec = spec;
    this.box = box;
  }

  place({ x, y }: Point): Point {
    return { x: this.x(x), y: this.y(y) };
  }

  axes(): Mark {
    const { box, spec, x, y } = this;
    const [left, right, bottom] = [x(spec.x[0]), x(spec.x[1]), y(spec.y[0])];
    return group(`axes ${spec.title}`, ORIGIN, [
      text({ x: box.x, y: box.y + 8 }, spec.title, "strong"),
      ...y
        .ticks(box.height / 55)
        .flatMap((tick) => [
          path("rule")`M${left},${y(tick)}H${right}`,
          text({ x: left - 6, y: y(tick) }, withCommas(tick), "caption end"),
        ]),
      ...x
        .ticks(box.width / 80)
        .filter((tick) => spec.x[1] < 1 || Number.isInteger(tick))
        .map((tick) => text({ x: x(tick), y: bottom + 13 }, withCommas(tick), "caption middle")),
      spec.xTitle !== undefined &&
        text({ x: (left + right) / 2, y: bottom + 31 }, spec.xTitle, "caption middle"),
    ]);
  }

  line(points: readonly Point[], className: string): Mark {
    return this.shape(this.pathThrough(points), className);
  }

  /** One stroke up from the axis to each point. */
  spikes(points: readonly Point[], className: string): Mark {
    const floor = this.spec.y[0];
    return this.shape(
      points.map((point) => this.pathThrough([{ ...point, y: floor }, point])).join(""),
      className,
    );
  }

  private pathThrough(points: readonly Point[]): string {
    const trace = line<Point>(
      ({ x }) => this.x(x),
      ({ y }) => this.y(y),
    );
    return trace.digits(1)(points) ?? "";
  }

  private shape(d: string, className: string): Mark {
    return {
      tag: "path",
      attributes: { d, class: `series ${className}` },
      still: true,
    };
  }
}
