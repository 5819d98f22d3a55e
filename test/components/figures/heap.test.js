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
  expectSoundRun(run, SET_METHODS, [/^object /, /^slot 0\./]);
  expectSoundRun(run, SET_METHODS, /^member /);
});

test("an object has one place for its whole life, garbage or not", () => {
  const boxes = positionsOf(run).flatMap((at) => boxesOf(run.view(at).scene(340), /^object /));
  const places = Map.groupBy(boxes, ({ key }) => key);
  expect(places.size).toBe(10);
  for (const seen of places.values())
    expect(new Set(seen.map(({ x, y }) => `${x},${y}`)).size).toBe(1);
});

test("a slot tells which line changed it, and only a program with something to open has buttons", () => {
  const opened = runScratchpad(
    "var list = new ArrayList<Integer>();\nint n = 1;\nn++;\nlist.add(n);",
  );
  const targetsIn = (shown) =>
    flatten(shown.view(shown.length).scene(660).marks).flatMap(
      ({ attributes }) => attributes?.["data-target"] ?? [],
    );
  expect(targetsIn(run)).toEqual([]);
  const key = targetsIn(opened)
    .findLast((name) => name.startsWith("slot "))
    .slice("slot ".length);
  expect([3, opened.length].map((at) => opened.view(at).lineThatChanged(key))).toEqual([2, 3]);
});
