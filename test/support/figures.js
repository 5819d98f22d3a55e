import { expect } from "vitest";
import { WIDTHS } from "../../src/components/drawing/widths.ts";
import { engineMethod } from "../../src/components/player/code/engine-methods.ts";
import { twinsOf } from "../../src/components/player/code/twins.ts";
import { plainText } from "../../src/engine/sentence.ts";

export const positionsOf = (run) => Array.from({ length: run.length + 1 }, (_, at) => at);
export const storyOf = (run) => positionsOf(run).map((at) => plainText(run.view(at).sentence));

/** Every mark of a scene, each with the place of its origin. */
export function flatten(marks, x = 0, y = 0) {
  return marks.flatMap((mark) => {
    const placed = { ...mark, x: x + (mark.at?.x ?? 0), y: y + (mark.at?.y ?? 0) };
    return [placed, ...flatten(mark.children ?? [], placed.x, placed.y)];
  });
}

/** The boxes of the groups whose keys match. */
export function boxesOf(scene, pattern) {
  return flatten(scene.marks)
    .filter(({ key }) => pattern.test(key))
    .map(({ key, x, y, children }) => {
      const box = children.find(({ tag }) => tag === "rect").attributes;
      return { key, x: x + box.x, y: y + box.y, width: box.width, height: box.height };
    });
}

const SLACK = 0.2;
const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) >
  SLACK;

const kindsIn = (methods) => methods.flatMap(({ lines }) => lines.flatMap(({ kinds }) => kinds));
const shownInJava = (name) => (twinsOf(name).length > 0 ? twinsOf(name) : engineMethod(name));

/** Stands for the `solid` patterns of a figure that draws no boxes. */
export const NO_BOXES = [];

/**
 * What every figure owes at every step. `solid` is a pattern, or a list of them, for the keys of
 * boxes that must not meet. Each must match at some step, or a renamed key would go unchecked.
 */
export function expectSoundRun(run, methods, solid, positions = positionsOf(run)) {
  const inTypeScript = kindsIn(methods.map(engineMethod));
  const inJava = kindsIn(methods.flatMap(shownInJava));
  const patterns = [solid].flat();
  const keysSeen = new Set();
  expect(positions).not.toEqual([]);
  for (const width of Object.values(WIDTHS)) {
    const { height } = run.view(0).scene(width);
    for (const at of positions) {
      const { sentence, line, scene: draw } = run.view(at);
      const scene = draw(width);
      if (line) for (const lit of [inTypeScript, inJava]) expect(lit).toContain(line);
      expect(plainText(sentence) + JSON.stringify(scene)).not.toMatch(
        /undefined|NaN|Infinity|":null/,
      );
      expect(scene.height).toBe(height);

      const boxes = patterns.flatMap((pattern) => boxesOf(scene, pattern));
      for (const { key } of boxes) keysSeen.add(key);
      // Asked this way round, a box that lacks a measure is not inside.
      const isInside = (box) =>
        Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) >= -1;
      const faulty = boxes.filter(
        (box, i) => !isInside(box) || boxes.slice(0, i).some((other) => overlap(box, other)),
      );
      expect(faulty).toEqual([]);
    }
  }
  const unmatched = patterns.filter((pattern) => ![...keysSeen].some((key) => pattern.test(key)));
  expect(unmatched, "Patterns that match no box").toEqual([]);
}
