// The two players, each drawn in a square of 100 units around the origin.
import { circle, ORIGIN, path, rect, type Mark, type Point } from "../../drawing/marks.ts";

export type Mood = "waiting" | "greedy" | "glum" | "gloating" | "beaten";

/** Every mood uses the same shapes, so that one face can glide into another. */
const FACES: Record<Mood, { smile: number; open: number; brow: number; gaze: Point; hat: number }> =
  {
    waiting: { smile: 2, open: 0, brow: 1, gaze: { x: -1.5, y: 1 }, hat: -5 },
    greedy: { smile: 6, open: 6, brow: 4, gaze: { x: -2, y: 2 }, hat: -9 },
    glum: { smile: -5, open: 0, brow: -3, gaze: { x: 0, y: 2 }, hat: 3 },
    gloating: { smile: 7, open: 11, brow: 3, gaze: { x: 0, y: -1 }, hat: -16 },
    beaten: { smile: -8, open: 7, brow: -5, gaze: { x: 0, y: 0 }, hat: 20 },
  };

function transformed(transform: string, children: Mark[], className?: string): Mark {
  return { tag: "g", attributes: { transform, class: className }, children };
}

export function drawTaxmanFace(mood: Mood, size: number): Mark {
  const { smile, open, brow, gaze, hat } = FACES[mood];
  const lip = 18 - smile / 3;
  const eye = (x: number) => [
    circle({ x, y: -3 }, 5, "eye"),
    circle({ x: x + gaze.x, y: gaze.y - 3 }, 2.3, "pupil"),
  ];
  const parts = [
    path("coat")`M-36,50q2,-19 24,-21h24q22,2 24,21z`,
    path("shirt")`M-11,29l11,19l11,-19z`,
    path("band")`M0,36l-9,-4v9zl9,-4v9z`,
    circle({ x: -23, y: 4 }, 5, "skin"),
    circle({ x: 23, y: 4 }, 5, "skin"),
    rect({ x: -23, y: -22, width: 46, height: 53 }, "skin", 21),
    ...eye(-10),
    ...eye(10),
    circle({ x: 10, y: -3 }, 8, "monocle"),
    path("monocle")`M17,2q7,14 2,30`,
    path(
      "brow",
    )`M-16,${-13 - brow / 2}L-5,${-12 + brow / 2}M16,${-15 - brow / 2}L5,${-14 + brow / 2}`,
    path("mouth")`M-9,${lip}Q0,${lip + smile} 9,${lip}Q0,${lip + smile + open} -9,${lip}z`,
    path(
      "moustache",
    )`M0,8q-6,-3 -11,2q-4,3 -8,-1q2,8 10,6q6,-1 9,-4q3,3 9,4q8,2 10,-6q-4,4 -8,1q-5,-5 -11,-2z`,
    circle({ x: 0, y: 5 }, 4, "nose"),
    transformed(`translate(0,-19)rotate(${hat})`, [
      path("coat")`M-19,0l-2,-28q21,-5 42,0l-2,28z`,
      rect({ x: -19.5, y: -9, width: 39, height: 7 }, "band"),
      rect({ x: -30, y: -3, width: 60, height: 6 }, "coat", 3),
    ]),
  ];
  return transformed(`scale(${size / 100})`, parts, `portrait ${mood}`);
}

export function drawPurse(size: number): Mark {
  const parts = [
    path("sack")`M-10,-14q-28,16 -28,42q0,22 24,22h28q24,0 24,-22q0,-26 -28,-42z`,
    path("sack")`M-9,-16l-11,-17q8,-5 12,0q8,-7 16,0q4,-5 12,0l-11,17z`,
    rect({ x: -14, y: -19, width: 28, height: 7 }, "cord", 3.5),
    circle({ ...ORIGIN, y: 20 }, 15, "seal"),
    path("emblem")`M0,10l3,6.5l7,1l-5,5l1.2,7l-6.2,-3.4l-6.2,3.4l1.2,-7l-5,-5l7,-1z`,
  ];
  return transformed(`scale(${size / 100})`, parts, "portrait");
}
