import { describe, expect, test } from "vitest";
import { subjectPlaces } from "../../../src/components/drawing/marks.ts";
import { drawMemory } from "../../../src/components/views/memory/draw.ts";
import { measureMemory } from "../../../src/components/views/memory/extent.ts";
import { loadShapes } from "../../../src/components/views/memory/load-shapes.ts";
import { readTarget } from "../../../src/components/views/memory/model.ts";
import { boxesOf, flatten } from "../../support/figures.js";
import {
  arrowsThroughWriting,
  boxOf,
  expectSoundMemory,
  markOf,
} from "../../support/memory-scene.js";
import { Memory, set } from "../../support/snapshots.js";
import { EXAMPLES } from "./memory-examples.js";

await loadShapes();

const draw = (snapshot, more = {}, width = 660) => drawMemory([{ snapshot, ...more }], width);
const wordsOf = (scene) =>
  flatten(scene.marks).flatMap(({ tag, text }) => (tag === "title" ? [] : (text ?? [])));
const targetsOf = (scene) => flatten(scene.marks).filter((mark) => mark.attributes["data-target"]);

describe.each([340, 660])("at width %d", (width) => {
  test.each(Object.entries(EXAMPLES))("%s is sound, and no arrow hides writing", (_, snapshot) => {
    const scene = draw(snapshot, { hasTargets: true }, width);
    expectSoundMemory(scene, snapshot, width);
    expect(arrowsThroughWriting(scene)).toEqual([]);
  });

  test("every target has a name, and is at least 24 units each way", () => {
    const targets = Object.values(EXAMPLES).flatMap((snapshot) =>
      targetsOf(draw(snapshot, { hasTargets: true }, width)),
    );
    expect(targets.length).toBeGreaterThan(300);
    const faulty = targets.filter(({ attributes, children }) => {
      const { width: across, height: down } = children.at(-1).attributes;
      return !(across >= 24 && down >= 24 && attributes["aria-label"].length > 5);
    });
    expect(faulty).toEqual([]);
  });
});

describe("targets", () => {
  const namesIn = (snapshot) =>
    targetsOf(draw(snapshot, { hasTargets: true })).map(({ attributes }) => [
      readTarget(attributes["data-target"]),
      attributes["aria-label"],
    ]);

  test("are left out unless they are asked for", () => {
    expect(targetsOf(draw(EXAMPLES.collections))).toEqual([]);
  });

  test("name a slot, or an object to open or close", () => {
    expect(namesIn(EXAMPLES.aliasing)).toContainEqual([
      { kind: "slot", key: "2.age" },
      "In Person #2, age is 20",
    ]);
    expect(namesIn(EXAMPLES.folded)).toContainEqual([{ kind: "open", id: 4 }, "Open Node #4"]);
    expect(namesIn(EXAMPLES.openedMap)).toContainEqual([
      { kind: "close", id: 1 },
      "Close HashMap #1",
    ]);
  });
});

test("the slot that changed is lit, and is the last subject, which the window follows", () => {
  const scene = draw(EXAMPLES.list, { highlight: { roles: { 8: "this" } } });
  const { x, y } = markOf(scene, "slot 3.next");
  expect(subjectPlaces(scene.marks)).toEqual([markOf(scene, "object 8").at, { x, y }]);
  expect(markOf(scene, "arrow 3.next").attributes.class).toContain("lit");
  expect(markOf(scene, "arrow 2.next").attributes.class).not.toContain("lit");
});

test("what is left out is counted", () => {
  expect(wordsOf(draw(EXAMPLES.folded))).toContain("9,994 more calls");
  expect(wordsOf(draw(EXAMPLES.grid)).filter((word) => word === "+497")).toHaveLength(2);
  expect(wordsOf(draw(EXAMPLES.collections))).toContain("+35");
});

test("a long string is cut in the picture, and whole in the text", () => {
  const scene = draw(EXAMPLES.aliasing);
  expect(wordsOf(scene).filter((word) => word.includes("Barth"))).toEqual([
    expect.stringMatching(/^"Bartholomew.*…$/),
  ]);
  expect(scene.inFull()).toContain('name = "Bartholomew Fitzwilliam the Third"');
});

describe("the description", () => {
  test("gives each call's variables and each object", () => {
    const { description } = draw(EXAMPLES.list);
    expect(description).toContain(
      "In SimpleList.remove: this refers to #1. previous refers to #3.",
    );
    expect(description).toContain("Node #4 has item = 15, next = #5 and is garbage.");
    expect(description).not.toContain("cut short");
  });

  test("says when it is cut short, and the full text has the rest", () => {
    const memory = new Memory();
    memory.call("main", { "Node head": memory.chain(Array.from({ length: 30 }, (_, i) => i))[0] });
    const { description, inFull } = draw(memory.snapshot());
    expect(description).toMatch(/And 6 more objects\. This description is cut short/);
    expect(inFull()).toContain("Node #30 has item = 29, next = null.");
  });
});

describe("a measured run", () => {
  const memory = new Memory();
  const setOf = (...members) => memory.collection("SetOfInt", "set", members);
  const snapshots = [memory.call("main", {}).snapshot()];
  const [first, second] = [setOf(1), setOf(2, 3)];
  snapshots.push(memory.snapshot());
  const many = Array.from({ length: 30 }, (_, index) => 100 + index);
  Object.assign(first, { ...new Memory().collection("SetOfInt", "set", many), isGarbage: true });
  snapshots.push(memory.snapshot());
  const third = setOf(3);
  memory.objects.shift();
  snapshots.push(memory.snapshot());
  const extent = measureMemory(snapshots, "a\nb\n");
  const scenes = snapshots.map((snapshot) => draw(snapshot, { extent }));

  test("keeps one height, and an object that grows moves no other", () => {
    expect(new Set(scenes.map(({ height }) => height)).size).toBe(1);
    expect(new Set(scenes.slice(1).map((scene) => boxOf(scene, second).y)).size).toBe(1);
    expect(boxOf(scenes[2], first).height).toBeGreaterThan(boxOf(scenes[1], first).height);
  });

  test("gives the place of garbage that has gone to a new object", () => {
    expect(boxOf(scenes[3], third).y).toBe(boxOf(scenes[1], first).y);
  });

  test("a member travels from the set that it was copied from", () => {
    const member = { text: "3", sets: [second.id], copiedTo: third.id };
    const scene = draw(snapshots[3], { extent, highlight: { member } });
    expect(markOf(scene, `member ${third.id} 3`).from).toEqual(markOf(scene, "member 2 3").at);
    expect(markOf(scene, "member 2 3").attributes.class).toContain("lit");
    expect(markOf(scene, "member 2 2").attributes.class).not.toContain("lit");
  });

  test("still has no overlap when a snapshot outgrows its measure", () => {
    const small = measureMemory(snapshots.slice(0, 2));
    expectSoundMemory(draw(snapshots[2], { extent: small }), snapshots[2], 660);
  });
});

test("two programs stand side by side, or one above the other on a phone", () => {
  const memory = new Memory();
  const nodes = memory.chain([1, 2, 3]);
  set(nodes[2], "next", nodes[0]);
  const lane = {
    snapshot: memory.call("main", { "Node a": nodes[0] }).snapshot(),
    heading: "f();",
  };
  const [left, right] = boxesOf(drawMemory([lane, lane], 660), /^object 2$/);
  const [upper, lower] = boxesOf(drawMemory([lane, lane], 340), /^object 2$/);
  expect([left.y, upper.x]).toEqual([right.y, lower.x]);
  expect(left.x + left.width).toBeLessThan(330);
  expect(lower.y).toBeGreaterThan(upper.y + upper.height);
});
