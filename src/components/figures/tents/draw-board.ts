import { positionOf, type Cell } from "../../../engine/tents/position.ts";
import { isBreach, type Problem } from "../../../engine/tents/problems.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import {
  centred,
  circle,
  classes,
  group,
  keyed,
  ORIGIN,
  path,
  rect,
  target,
  text,
} from "../../drawing/marks.ts";
import type { Mark, Point } from "../../drawing/marks.ts";
import type { TentsFrame } from "./frames.ts";
import { drawTent, drawTree } from "./pieces.ts";

/** Room for the row and column numbers. */
export const MARGIN = 18;
const LARGEST_CELL = 76;

export const nameOf = (cell: Cell) => positionOf(cell).toString();

export function cellSize({ rows, cols }: Puzzle, width: number, height: number): number {
  return Math.min(LARGEST_CELL, (width - MARGIN) / cols, (height - MARGIN) / rows);
}

/** The board from its top left cell's corner, with the marks of the step and of broken rules. */
export function drawBoard(
  puzzle: Puzzle,
  problems: Problem[],
  frame: TentsFrame,
  size: number,
): Mark[] {
  const centreOf = ({ row, col }: Cell): Point => ({
    x: (col + 0.5) * size,
    y: (row + 0.5) * size,
  });
  const [trees, tents] = [new Set(puzzle.trees.map(nameOf)), new Set(puzzle.tents.map(nameOf))];
  const broken = new Set(problems.filter(isBreach).flatMap(({ cells }) => cells.map(nameOf)));
  const probes = new Map(frame.probes.map(({ cell, found }) => [nameOf(cell), found]));

  const cells = Array.from({ length: puzzle.rows * puzzle.cols }, (_, index) => {
    const cell = { row: Math.floor(index / puzzle.cols), col: index % puzzle.cols };
    const name = nameOf(cell);
    const content = trees.has(name) ? "tree" : tents.has(name) ? "tent" : "empty";
    const label = `Row ${cell.row}, column ${cell.col}: ${content}${broken.has(name) ? ", breaks a rule" : ""}`;
    const parts = [
      rect(centred(size - 2, size - 2), "ground", size / 9),
      content === "tree" && drawTree(size * 0.95),
      content === "tent" && drawTent(size * 0.95),
      broken.has(name) && drawWarning(size),
      rect(centred(size - 3, size - 3), "focus-ring", size / 9),
    ];
    return group(name, centreOf(cell), parts, {
      ...target(`${cell.row},${cell.col}`, label),
      class: classes(
        "cell",
        `holds-${content}`,
        broken.has(name) && "broken",
        probes.has(name) && "probed",
      ),
    });
  });

  const outline = (key: string, cell: Cell, look: string) =>
    group(key, centreOf(cell), [rect(centred(size - 3, size - 3), look, size / 9)]);
  const lastProbe = frame.probes.at(-1);
  const pairs = frame.pairs.map(([tree, tent]) => {
    const [a, b] = [centreOf(tree), centreOf(tent)];
    const along = (share: number) => ({
      x: a.x + (b.x - a.x) * share,
      y: a.y + (b.y - a.y) * share,
    });
    const [from, to] = [along(0.38), along(0.62)];
    return keyed(`pair ${nameOf(tree)}`, path("pairing")`M${from.x},${from.y}L${to.x},${to.y}`);
  });
  const overlay = [
    ...pairs,
    frame.subject && outline("subject", frame.subject, "subject"),
    lastProbe && outline("probe", lastProbe.cell, classes("probe", lastProbe.found && "found")),
  ];
  const rowNumbers = puzzle.rowCounts.map((_, row) =>
    text({ x: -MARGIN / 2, y: (row + 0.5) * size }, String(row), "mono middle muted", 11),
  );
  const colNumbers = puzzle.colCounts.map((_, col) =>
    text({ x: (col + 0.5) * size, y: -MARGIN / 2 }, String(col), "mono middle muted", 11),
  );
  return [
    group("numbers", ORIGIN, [...rowNumbers, ...colNumbers]),
    group("cells", ORIGIN, cells),
    group("overlay", ORIGIN, overlay, { class: "overlay" }),
  ];
}

function drawWarning(size: number): Mark {
  const radius = Math.min(8, size / 5);
  const corner = { x: size / 2 - radius - 3, y: radius + 3 - size / 2 };
  const parts = [circle(ORIGIN, radius, ""), text(ORIGIN, "!", "middle strong", 1.5 * radius)];
  return group("warning", corner, parts, { class: "badge tone-bad" });
}
