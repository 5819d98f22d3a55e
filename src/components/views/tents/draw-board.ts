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
import { drawLights } from "./draw-lights.ts";
import { drawMargins } from "./draw-margins.ts";
import { MARGIN, type BoardLayout } from "./layout.ts";
import type { BoardModel, Pairs } from "./model.ts";
import { drawGrass, drawTent, drawTree } from "./pieces.ts";

const PIECES = { tree: drawTree, tent: drawTent, grass: drawGrass };

export interface BoardStyle {
  playable: boolean;
  editing?: boolean;
  /** Writes `null` in each empty cell, as a 2-D array would hold. */
  asArray?: boolean;
  /** Night falls on a solved board, and its tents light up. */
  celebrates?: boolean;
}

export function drawBoard(model: BoardModel, layout: BoardLayout, style: BoardStyle): Mark {
  const isLit = style.celebrates === true && model.report.status === "solved";
  const { corner, size, pans } = layout;
  return group(
    "board",
    { x: layout.left, y: MARGIN },
    [
      isLit &&
        keyed(
          "sky",
          rect({ ...ORIGIN, width: layout.width, height: layout.height }, "sky", size / 9),
        ),
      group("cells", ORIGIN, drawCells(model, layout, style)),
      isLit && group("lights", ORIGIN, drawLights(model, layout), { class: "lights" }),
      group("overlay", ORIGIN, drawOverlay(model, layout), { class: "overlay" }),
      pans && drawMat(layout),
      drawMargins(model, layout, style.editing === true),
    ],
    {
      class: classes("board", isLit && "night"),
      "data-camera": pans ? JSON.stringify({ ...corner, size }) : undefined,
    },
  );
}

/** A frame in the page's colour, which hides the parts of cells that are outside the window. */
function drawMat({ width, height, size }: BoardLayout): Mark {
  return keyed("mat", {
    ...path(
      "backdrop",
    )`M${-size},${-size}H${width + size}V${height + size}H${-size}zM0,0V${height}H${width}V0z`,
    still: true,
  });
}

function drawCells(
  { puzzle, report, pairs, ties = [], evidence, supposed, line }: BoardModel,
  layout: BoardLayout,
  style: BoardStyle,
): Mark[] {
  const { size } = layout;
  const contentOf = contentsOf(puzzle);
  const broken = namesOf(report.problems.filter(isBreach).flatMap(({ cells }) => cells));
  const [served, noted, guessed] = [
    namesOf([...pairs, ...ties].map(([tree]) => tree)),
    namesOf(evidence),
    namesOf(supposed),
  ];

  const tiedTrees = new Map(ties.map(([tree, tent]) => [nameOf(tent), tree]));

  function drawCell(cell: Cell): Mark {
    const name = nameOf(cell);
    const content = contentOf(cell);
    const tiedTo = tiedTrees.get(name);
    const tie = tiedTo ? `, tied to the tree at row ${tiedTo.row}, column ${tiedTo.col}` : "";
    const note = broken.has(name) ? ", breaks a rule" : served.has(name) ? ", has its tent" : "";
    const parts = [
      rect(centred(size - 2, size - 2), "ground", size / 9),
      content !== "empty" && PIECES[content](size * 0.95),
      content === "empty" &&
        style.asArray === true &&
        text(ORIGIN, "null", "mono middle muted", Math.min(12, size / 3)),
      broken.has(name) && drawBadge("bad", size),
      served.has(name) && drawBadge("good", size),
      rect(centred(size, size), "focus-ring", size / 9),
    ];
    const isNoted = noted.has(name) || (line !== undefined && cell[line.axis] === line.index);
    return group(name, layout.centreOf(cell), parts, {
      ...(style.playable &&
        target(
          `${cell.row},${cell.col}`,
          `Row ${cell.row}, column ${cell.col}: ${content}${note}${tie}`,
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
  { pairs, ties = [], showsPairs, trialPairs, subjects = [], advice, lookup }: BoardModel,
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
  function join(pair: Pairs[number], look: "pairing" | "rope"): Mark | false {
    const [a, b] = [layout.centreOf(pair[0]), layout.centreOf(pair[1])];
    const along = (share: number) => ({
      x: a.x + (b.x - a.x) * share,
      y: a.y + (b.y - a.y) * share,
    });
    const [from, to] = look === "rope" ? [along(0.25), along(0.72)] : [along(0.36), along(0.64)];
    const sag = look === "rope" ? size / 7 : 0;
    const bend = {
      x: (from.x + to.x) / 2 + (a.x === b.x ? sag : 0),
      y: (from.y + to.y) / 2 + (a.y === b.y ? sag : 0),
    };
    const line = path(look)`M${from.x},${from.y}Q${bend.x},${bend.y} ${to.x},${to.y}`;
    return (
      pair.every((cell) => layout.shows(cell)) &&
      keyed(`${look} ${pair.map(nameOf).join(" ")}`, line)
    );
  }
  return [
    ...(trialPairs ?? (showsPairs ? pairs : [])).map((pair) => join(pair, "pairing")),
    ...ties.map((pair) => join(pair, "rope")),
    ...subjects.map((cell) =>
      outline(subjects.length > 1 ? `subject ${nameOf(cell)}` : "subject", cell, "subject"),
    ),
    lookup && outline("lookup", lookup.cell, classes("lookup", lookup.found && "found")),
  ];
}
