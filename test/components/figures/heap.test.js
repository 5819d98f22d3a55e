import { expect, test } from "vitest";
import { SET_METHODS } from "../../../src/components/figures/heap/run.ts";
import { boxesOf, expectSoundRun, flatten, positionsOf } from "../../support/figures.js";
import { runScratchpad } from "../../support/java/scratchpad.js";

const BUSY = `
  var all = SetOfInt.range(-3, 60);
  var kept = new SetOfInt();
  for (int i = 0; i < 4; i++) kept = grow(kept, i);
  var it = all.iterator();
  all.remove(it.next());
  System.out.println(kept);
  static SetOfInt grow(SetOfInt s, int n) {
    if (n == 0) return s.intersection(s);
    return s.union(SetOfInt.of(n));
  }`;
const run = runScratchpad(BUSY);

test("a busy program is drawn soundly", () => {
  expect(run.view(run.length).scene(660).description).toContain("Output: [1, 2, 3]");
  expectSoundRun(run, SET_METHODS, [/^object /, /^variable /]);
  expectSoundRun(run, SET_METHODS, /^member /);
});

test("an object has one place for its whole life, garbage or not", () => {
  const boxes = positionsOf(run).flatMap((at) => boxesOf(run.view(at).scene(340), /^object /));
  const places = Map.groupBy(boxes, ({ key }) => key);
  expect(places.size).toBe(10);
  for (const seen of places.values())
    expect(new Set(seen.map(({ x, y }) => `${x},${y}`)).size).toBe(1);
});

test.each([340, 660])(
  "at width %d, arrows bend only in the gutter between the columns",
  (width) => {
    const scene = run.view(run.length).scene(width);
    const stackEdge = Math.max(...boxesOf(scene, /^variable /).map((box) => box.x + box.width));
    const heapEdge = Math.min(...boxesOf(scene, /^object /).map(({ x }) => x));
    const arrows = flatten(scene.marks).filter(({ key }) => key?.startsWith("arrow"));
    expect(arrows).toHaveLength(3);
    expect([stackEdge, heapEdge].every(Number.isFinite)).toBe(true);
    for (const { attributes } of arrows) {
      const xs = [...attributes.d.matchAll(/[HC ]([\d.]+)/g)].map(([, x]) => Number(x));
      expect(xs).not.toEqual([]);
      expect([Math.min(...xs) > stackEdge, Math.max(...xs) < heapEdge]).toEqual([true, true]);
    }
  },
);
