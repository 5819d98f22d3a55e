import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { GeneratorName } from "../../../engine/sets/steps.ts";
import { circle, group, path, text, type Scene } from "../../drawing/marks.ts";

export const VENN_WIDTH = 196;
const RADIUS = 58;
const OFFSET = 34;

/** Two circles with their members, shaded wherever the generator's result draws from. */
export function drawVenn(a: SetOfInt, method: GeneratorName, b: SetOfInt): Scene {
  const result = a[method](b);
  const r = RADIUS;
  const tip = Math.sqrt(r ** 2 - OFFSET ** 2);
  const region = path("region");
  const regions = [
    {
      x: -58,
      members: a.minus(b),
      shape: region`M0,${-tip}A${r},${r} 0 1 0 0,${tip}A${r},${r} 0 0 1 0,${-tip}`,
    },
    {
      x: 0,
      members: a.intersection(b),
      shape: region`M0,${-tip}A${r},${r} 0 0 0 0,${tip}A${r},${r} 0 0 0 0,${-tip}`,
    },
    {
      x: 58,
      members: b.minus(a),
      shape: region`M0,${-tip}A${r},${r} 0 1 1 0,${tip}A${r},${r} 0 0 0 0,${-tip}`,
    },
  ];
  const parts = regions.flatMap(({ x, members, shape }) => {
    const isKept = !members.intersection(result).isEmpty();
    const look = `mono middle ${isKept ? "strong toned" : "muted"}`;
    const labels = [...members].map((member, row) =>
      text({ x, y: 20 * (row - (members.size() - 1) / 2) }, String(member), look, 15),
    );
    return [isKept && shape, ...labels];
  });
  const call = `a.${method}(b)`;
  const diagram = [
    ...parts,
    circle({ x: -OFFSET, y: 0 }, r, "outline"),
    circle({ x: OFFSET, y: 0 }, r, "outline"),
    text({ x: -88, y: -50 }, "a", "mono middle strong toned tone-variable", 14),
    text({ x: 88, y: -50 }, "b", "mono middle strong toned tone-variable", 14),
    text({ x: 0, y: r + 18 }, call, "mono middle strong", 14),
    text({ x: 0, y: r + 38 }, result.toString(), "mono middle toned", 14),
  ];
  return {
    height: 2 * r + 52,
    description: `With a as ${a.toString()} and b as ${b.toString()}, ${call} is ${result.toString()}.`,
    marks: [group("diagram", { x: VENN_WIDTH / 2, y: r + 2 }, diagram, { class: "tone-object" })],
  };
}
