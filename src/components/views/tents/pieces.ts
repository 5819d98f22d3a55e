import { group, ORIGIN, path, type Mark } from "../../drawing/marks.ts";

/** Pieces are drawn in a square of this size around the origin, and scaled to their cell. */
const UNIT = 40;

function piece(name: string, size: number, parts: Mark[]): Mark {
  const scaled = {
    tag: "g",
    attributes: { transform: `scale(${(size / UNIT).toFixed(2)})` },
    children: parts,
  };
  return group(name, ORIGIN, [scaled], { class: `piece tone-${name}` });
}

export function drawTree(size: number): Mark {
  return piece("tree", size, [
    path("trunk")`M-2,8h4v8h-4z`,
    path("body")`M0,-16l8,11h-4l7,8h-4l6,7h-26l6,-7h-4l7,-8h-4z`,
    path("shade")`M0,-16l8,11h-4l7,8h-4l6,7h-13z`,
  ]);
}

export function drawTent(size: number): Mark {
  return piece("tent", size, [
    path("poles")`M-3,-15l3,5l3,-5`,
    path("body")`M0,-11l15,24h-30z`,
    path("shade")`M0,-11l15,24h-15z`,
    path("door")`M0,-1q1,9 6,14h-12q5,-5 6,-14z`,
  ]);
}

export function drawGrass(size: number): Mark {
  return piece("grass", size, [
    path(
      "blades",
    )`M-8,7q0,-5 -3,-8M-5,7q0,-7 1,-11M4,12q0,-5 -2,-8M7,12q0,-6 4,-9M5,-5q0,-4 -2,-6M8,-5q0,-4 2,-7`,
  ]);
}
