import { circle, group, type Mark } from "../../drawing/marks.ts";
import { contentsOf, nameOf } from "./cells.ts";
import type { BoardLayout } from "./layout.ts";
import type { BoardModel } from "./model.ts";

/** A glow at the door of each tent, and fireflies over some of the open ground. */
export function drawLights({ puzzle }: BoardModel, layout: BoardLayout): Mark[] {
  const { size } = layout;
  const contentOf = contentsOf(puzzle);
  const cells = layout.rows.flatMap((row) => layout.cols.map((col) => ({ row, col })));
  return cells.flatMap((cell) => {
    const content = contentOf(cell);
    // Any pattern will do that looks scattered and is the same at every visit.
    const scatter = (7 * cell.row + 13 * cell.col + cell.row * cell.col) % 11;
    const spot = (turn: number) => ({
      x: (((scatter + turn) % 5) - 2) * 0.14 * size,
      y: (((scatter + 2 * turn) % 4) - 1.5) * 0.17 * size,
    });
    const parts =
      content === "tent"
        ? [0.47, 0.34, 0.2].map((radius) => circle({ x: 0, y: 0.03 * size }, radius * size, "glow"))
        : content !== "tree" &&
          scatter < 7 &&
          [0, 3].map((turn) => circle(spot(turn), Math.max(1.2, size / 45), "firefly"));
    return parts ? group(nameOf(cell), layout.centreOf(cell), parts) : [];
  });
}
