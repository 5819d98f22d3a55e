import type { Cell } from "../../../engine/tents/position.ts";
import { isBreach } from "../../../engine/tents/problems.ts";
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
  type Mark,
  type Marks,
} from "../../drawing/marks.ts";
import { contentsOf, nameOf, namesOf } from "./cells.ts";
import { drawMargins } from "./draw-margins.ts";
import { MARGIN, type BoardLayout } from "./layout.ts";
import type { BoardModel } from "./model.ts";
import { drawGrass, drawTent, drawTree } from "./pieces.ts";

const PIECES = { tree: drawTree, tent: drawTent, grass: drawGrass };

export interface BoardStyle {
  playable: boolean;
  editing?: boolean;
  /** Writes `null` in each empty cell, as a 2-D array would hold. */
  asArray?: boolean;
}

export function drawBoard(model: BoardModel, layout: BoardLayout, style: BoardStyle): Mark {
  return group("board", { x: layout.left, y: MARGIN }, [
    group("cells", ORIGIN, drawCells(model, layout, style)),
    drawMargins(model, layout, style.editing === true),
    group("overlay", ORIGIN, drawOverlay(model, layout), { class: "overlay" }),
  ]);
}

function drawCells(
  { puzzle, report, pairs, evidence, supposed, line }: BoardModel,
  layout: BoardLayout,
  style: BoardStyle,
): Mark[] {
  const { size } = layout;
  const contentOf = contentsOf(puzzle);
  const broken = namesOf(report.problems.filter(isBreach).flatMap(({ cells }) => cells));
  const [served, noted, guessed] = [
    namesOf(pairs.map(([tree]) => tree)),
    namesOf(evidence),
    namesOf(supposed),
  ];

  function drawCell(cell: Cell): Mark {
    const name = nameOf(cell);
    const content = contentOf(cell);
    const note = broken.has(name) ? ", breaks a rule" : served.has(name) ? ", has its tent" : "";
    const parts = [
      rect(centred(size - 2, size - 2), "ground", size / 9),
      content !== "empty" && PIECES[content](size * 0.95),
      content === "empty" &&
        style.asArray === true &&
        text(ORIGIN, "null", "mono middle muted", Math.min(12, size / 3)),
      broken.has(name) && drawBadge("bad", size),
      served.has(name) && drawBadge("good", size),
      rect(centred(size - 3, size - 3), "focus-ring", size / 9),
    ];
    const isNoted = noted.has(name) || (line !== undefined && cell[line.axis] === line.index);
    return group(name, layout.centreOf(cell), parts, {
      ...(style.playable &&
        target(
          `${cell.row},${cell.col}`,
          `Row ${cell.row}, column ${cell.col}: ${content}${note}`,
        )),
      class: classes(
        "cell",
        `holds-${content}`,
        broken.has(name) && "broken",
        isNoted && "noted",
        guessed.has(name) && "supposed",
      ),
    });
  }
  return layout.rows.flatMap((row) => layout.cols.map((col) => drawCell({ row, col })));
}

function drawBadge(tone: "good" | "bad", size: number): Mark {
  const radius = Math.min(8, size / 5);
  const corner = { x: size / 2 - radius - 2, y: radius + 2 - size / 2 };
  const unit = radius / 4;
  const sign =
    tone === "bad"
      ? text(ORIGIN, "!", "middle strong", 1.5 * radius)
      : path("sign")`M${-2 * unit},0l${1.4 * unit},${1.5 * unit}l${2.6 * unit},${-3 * unit}`;
  return group(tone, corner, [circle(ORIGIN, radius, ""), sign], { class: `badge tone-${tone}` });
}

function drawOverlay(
  { pairs, showsPairs, trialPairs, subjects = [], advice, lookup }: BoardModel,
  layout: BoardLayout,
): Marks {
  const { size } = layout;
  function outline(key: string, cell: Cell, look: string) {
    const advised = advice?.get(nameOf(cell));
    const parts = [
      advised && group("advice", ORIGIN, [PIECES[advised](size * 0.95)], { class: "advice" }),
      rect(centred(size - 3, size - 3), classes(look, advised && `for-${advised}`), size / 9),
    ];
    return layout.shows(cell) && group(key, layout.centreOf(cell), parts, { class: "lit" });
  }
  const ties = (trialPairs ?? (showsPairs ? pairs : []))
    .filter((pair) => pair.every((cell) => layout.shows(cell)))
    .map(([tree, tent]) => {
      const [a, b] = [layout.centreOf(tree), layout.centreOf(tent)];
      const along = (share: number) => ({
        x: a.x + (b.x - a.x) * share,
        y: a.y + (b.y - a.y) * share,
      });
      const [from, to] = [along(0.36), along(0.64)];
      return keyed(
        `pair ${nameOf(tree)} ${nameOf(tent)}`,
        path("pairing")`M${from.x},${from.y}L${to.x},${to.y}`,
      );
    });
  return [
    ...ties,
    ...subjects.map((cell) =>
      outline(subjects.length > 1 ? `subject ${nameOf(cell)}` : "subject", cell, "subject"),
    ),
    lookup && outline("lookup", lookup.cell, classes("lookup", lookup.found && "found")),
  ];
}
