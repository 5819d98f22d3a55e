// Reads a scene of the memory view, and checks what every one of them owes.
import { expect } from "vitest";
import { boxesOf, flatten } from "./figures.js";

export const markOf = (scene, key) => flatten(scene.marks).find((mark) => mark.key === key);
export const boxOf = (scene, { id }) => boxesOf(scene, new RegExp(`^object ${id}$`))[0];

/** The points of an arrow's line, from its start to its tip. Its head is drawn first. */
export function lineOf(scene, key) {
  const [, , line] = markOf(scene, `arrow ${key}`).attributes.d.split("M");
  return [...line.matchAll(/(-?[\d.]+),(-?[\d.]+)/g)].map(([, x, y]) => ({ x: +x, y: +y }));
}

function distanceTo({ x, y, width, height }, point) {
  const [across, down] = [point.x - x, point.y - y];
  return Math.max(-across, across - width, -down, down - height);
}

const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) >
  0.2;

function referencesIn({ frames, statics, objects }) {
  return [...frames, ...statics, ...objects]
    .flatMap((each) => each.variables ?? each.fields ?? each.elements ?? [])
    .filter(({ value }) => value?.kind === "reference");
}

export function expectSoundMemory(scene, snapshot, width) {
  expect(JSON.stringify(scene.marks)).not.toMatch(/undefined|NaN|Infinity|":null/);
  const objects = boxesOf(scene, /^object /);
  expect(objects.map(({ key }) => key).sort()).toEqual(
    snapshot.objects.map(({ id }) => `object ${id}`).sort(),
  );

  const page = { x: 0, y: 0, width, height: scene.height };
  const isInside = (box) =>
    distanceTo(page, box) <= 0 &&
    distanceTo(page, { x: box.x + box.width, y: box.y + box.height }) <= 0;
  const scopes = boxesOf(scene, /^(call|static|hidden) /);
  for (const boxes of [[...objects, ...scopes], boxesOf(scene, /^(slot|content|member) /)]) {
    const faulty = boxes.filter(
      (box, index) => !isInside(box) || boxes.slice(0, index).some((other) => overlap(box, other)),
    );
    expect(faulty).toEqual([]);
  }

  const marks = new Map(flatten(scene.marks).map((mark) => [mark.key, mark]));
  const boxes = new Map([...objects, ...boxesOf(scene, /^slot /)].map((box) => [box.key, box]));
  const astray = referencesIn(snapshot).filter(({ key, value }) => {
    const line = lineOf({ marks: [marks.get(`arrow ${key}`)] }, key);
    const gap = distanceTo(boxes.get(`object ${value.id}`), line.at(-1));
    const hasStart = distanceTo(boxes.get(`slot ${key}`), line[0]) < 0.2;
    return !hasStart || gap < 0 || gap > 2 || line.some((point) => distanceTo(page, point) > 0);
  });
  expect(astray).toEqual([]);
}

/** The keys of the arrows that pass through a cell of the heap, or over a card's header. */
export function arrowsThroughWriting(scene) {
  const heapLeft = Math.min(...boxesOf(scene, /^object /).map(({ x }) => x));
  const writing = [
    ...boxesOf(scene, /^(slot|content|member) /).filter(({ x }) => x >= heapLeft),
    ...boxesOf(scene, /^object /).map((box) => ({ ...box, height: 18 })),
  ];
  const keys = flatten(scene.marks).flatMap(({ key }) => /^arrow (.*)/.exec(key)?.[1] ?? []);
  return keys.filter((key) => {
    const line = lineOf(scene, key);
    const samples = line.slice(1).flatMap((to, index) =>
      Array.from({ length: 40 }, (_, step) => ({
        x: line[index].x + ((to.x - line[index].x) * step) / 40,
        y: line[index].y + ((to.y - line[index].y) * step) / 40,
      })),
    );
    const away = samples.filter(({ x, y }) => Math.hypot(x - line[0].x, y - line[0].y) > 6);
    return away.some((point) => writing.some((box) => distanceTo(box, point) < -1));
  });
}
