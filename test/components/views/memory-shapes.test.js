import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drawMemory } from "../../../src/components/views/memory/draw.ts";
import { loadShapes } from "../../../src/components/views/memory/load-shapes.ts";
import { boxOf, expectSoundMemory, lineOf, markOf } from "../../support/memory-scene.js";
import { Memory, set, slotIn } from "../../support/snapshots.js";
import { EXAMPLES } from "./memory-examples.js";

await loadShapes();

const draw = (snapshot, width = 660) => drawMemory([{ snapshot }], width);
const upTo = (length) => Array.from({ length }, (_, index) => index);
const middleOf = ({ x, width }) => x + width / 2;
const placesOf = (memory, objects) => {
  const scene = draw(memory.snapshot());
  return objects.map((object) => boxOf(scene, object)).map(({ x, y }) => ({ x, y }));
};
const inReadingOrder = (places) => places.toSorted((a, b) => a.y - b.y || a.x - b.x);

/** Names that would mislead anything that went by names. */
const names = fc.shuffledSubarray(["next", "prev", "left", "right", "up", "a", "link"], {
  minLength: 3,
  maxLength: 3,
});
const type = fc.constantFrom("Node", "Tree", "Z", "List.Cell");

describe("under any names", () => {
  test("linked nodes are a row, from the head, whichever was made first", async () => {
    const kind = fc.record({
      isDoubly: fc.boolean(),
      isRing: fc.boolean(),
      isReversed: fc.boolean(),
    });
    await fc.assert(
      fc.property(
        names,
        type,
        kind,
        fc.integer({ min: 3, max: 12 }),
        (name, type, kind, length) => {
          const memory = new Memory();
          const [next, back] = kind.isDoubly ? name : [name[0]];
          const made = memory.chain(upTo(length), { type, next, back });
          const nodes = kind.isDoubly && kind.isReversed && !kind.isRing ? made.toReversed() : made;
          if (kind.isRing) set(nodes.at(-1), next, nodes[0]);
          if (kind.isRing && back) set(nodes[0], back, nodes.at(-1));
          const places = placesOf(memory.call("main", { [`${type} first`]: nodes[0] }), nodes);
          expect(places).toEqual(inReadingOrder(places));
          expect(places[2].y).toBe(places[0].y);
        },
      ),
      { numRuns: 40 },
    );
  });

  test("a tree has each child below its parent and on its own side", async () => {
    const keys = fc.shuffledSubarray(upTo(7), { minLength: 3 });
    await fc.assert(
      fc.property(names, type, keys, fc.boolean(), ([left, right, up], type, keys, hasParents) => {
        const memory = new Memory();
        const nodes = memory.tree(keys, { type, left, right, parent: hasParents ? up : undefined });
        const scene = draw(memory.call("main", { [`${type} top`]: nodes[0] }).snapshot());
        for (const node of nodes) {
          const own = boxOf(scene, node);
          const [small, large] = [left, right].map((side) =>
            boxOf(scene, slotIn(node, side).value),
          );
          for (const child of [small, large].filter(Boolean))
            expect(child.y).toBeGreaterThan(own.y + own.height);
          if (small && large) expect(middleOf(small)).toBeLessThan(middleOf(large));
          if (small && node === nodes[0]) expect(middleOf(small)).toBeLessThan(middleOf(own));
        }
      }),
      { numRuns: 40 },
    );
  });

  test("an array of chains is upright, with a level arrow to each chain", async () => {
    const lengths = fc.array(fc.nat(3), { minLength: 2, maxLength: 8 });
    await fc.assert(
      fc.property(names, type, lengths, ([next], type, lengths) => {
        const memory = new Memory();
        const heads = lengths.map(
          (length) => memory.chain(upTo(length), { type, next })[0] ?? null,
        );
        const array = memory.array(`${type}[]`, heads);
        const scene = draw(memory.snapshot());
        const cells = array.elements.map(({ key }) => markOf(scene, `slot ${key}`));
        expect(new Set(cells.map(({ x }) => x)).size).toBe(1);
        for (const { key } of array.elements.filter((_, index) => heads[index]))
          expect(new Set(lineOf(scene, key).map(({ y }) => y)).size).toBe(1);
      }),
      { numRuns: 30 },
    );
  });
});

test("two classes with one name each have their own shape", () => {
  const memory = new Memory();
  const [list, tree] = [memory.chain([1, 2]), memory.tree([2, 1, 3])];
  memory.call("main", { "Node head": list[0], "Node root": tree[0] });
  const [first, second, , left, right] = placesOf(memory, memory.objects);
  expect([first.y, left.y]).toEqual([second.y, right.y]);
});

test("nodes of several classes that share an interface make one tree", () => {
  const memory = new Memory();
  const [a, b, c] = [1, 2, 3].map((value) => memory.object("Num", { "int value": value }));
  const product = memory.object("Mul", { "Expr left": b, "Expr right": c });
  const sum = memory.object("Add", { "Expr left": a, "Expr right": product });
  const levels = placesOf(memory.call("main", { "Expr e": sum }), [sum, a, product, b, c]);
  const heights = [...new Set(levels.map(({ y }) => y))].sort((a, b) => a - b);
  expect(levels.map(({ y }) => heights.indexOf(y))).toEqual([0, 1, 1, 2, 2]);
});

test("an array of lists has each list's nodes beside it", () => {
  const scene = draw(EXAMPLES.bucketLists);
  const [list, first, second] = [2, 3, 4].map((id) => boxOf(scene, { id }));
  expect([first.y, second.y]).toEqual([list.y, list.y]);
});

test("an array of arrays has its columns in line", () => {
  const scene = draw(EXAMPLES.grid);
  const column = [2, 3, 4, 5].map((row) => markOf(scene, `slot ${row}.4`));
  expect(new Set(column.map(({ x }) => x)).size).toBe(1);
  expect(column[2].y - column[1].y).toBeLessThan(40);
});

test("in a rehash, a node that both arrays lead to stands in the new one", () => {
  const scene = draw(EXAMPLES.rehash);
  expect(boxOf(scene, { id: 5 }).y).toBeGreaterThan(boxOf(scene, { id: 9 }).y);
});

describe("places hold", () => {
  test("while a list grows at its end", () => {
    const [short, long] = [4, 9].map((length) => {
      const memory = new Memory();
      const nodes = memory.chain(upTo(length));
      return placesOf(memory.call("main", { "Node head": nodes[0] }), nodes.slice(0, 4));
    });
    expect(long).toEqual(short);
  });

  test("while a tree gains leaves", () => {
    const [small, large] = [3, 7].map((size) => {
      const memory = new Memory();
      const nodes = memory.tree([4, 2, 6, 1, 3, 5, 7].slice(0, size));
      return placesOf(memory.call("main", { "Node root": nodes[0] }), nodes.slice(0, 3));
    });
    expect(large).toEqual(small);
  });

  test.each([0, 1, 2, 3])("when node %d of a list becomes garbage", (index) => {
    const memory = new Memory();
    const list = memory.object("List", { "Node head": null });
    const other = memory.object("Point", { "int x": 0 });
    const nodes = memory.chain(upTo(4));
    set(list, "head", nodes[0]);
    memory.call("main", { "List list": list, "Point point": other });
    const before = placesOf(memory, memory.objects);
    const holder = index === 0 ? [list, "head"] : [nodes[index - 1], "next"];
    const lastSlot = set(...holder, nodes[index + 1] ?? null);
    Object.assign(nodes[index], { isGarbage: true, lastSlot });
    expect(placesOf(memory, memory.objects)).toEqual(before);
  });

  test("when a subtree becomes garbage", () => {
    const memory = new Memory();
    const nodes = memory.tree([4, 2, 6, 1]);
    const before = placesOf(memory.call("main", { "Node root": nodes[0] }), nodes);
    Object.assign(nodes[1], { isGarbage: true, lastSlot: set(nodes[0], "left", null) });
    nodes[3].isGarbage = true;
    expect(placesOf(memory, nodes)).toEqual(before);
  });

  test("between the two assignments that put a node into a list", () => {
    const memory = new Memory();
    const nodes = [...memory.chain(upTo(3)), ...memory.chain([9])];
    memory.call("main", { "Node head": nodes[0], "Node added": nodes[3] });
    set(nodes[3], "next", nodes[1]);
    const before = placesOf(memory, nodes);
    set(nodes[0], "next", nodes[3]);
    expect(placesOf(memory, nodes)).toEqual(before);
  });
});

test("any tangle of objects is drawn soundly", async () => {
  // A number stands for one of the objects.
  const value = fc.oneof(
    { arbitrary: fc.nat(30), weight: 4 },
    fc.constant(null),
    fc.stringMatching(/^[a-z]{0,30}$/),
  );
  const plan = fc.record({
    kind: fc.nat(9),
    values: fc.array(value, { maxLength: 7 }),
    isGarbage: fc.constantFrom(false, false, true),
  });
  const heap = fc.array(plan, { minLength: 1, maxLength: 12, size: "max" });
  await fc.assert(
    fc.property(heap, fc.constantFrom(316, 340, 660), (plans, width) => {
      const snapshot = tangleOf(plans);
      expectSoundMemory(draw(snapshot, width), snapshot, width);
    }),
    { numRuns: 120 },
  );
});

function tangleOf(plans) {
  const memory = new Memory();
  for (const { kind, values: drawn, isGarbage } of plans) {
    const values = drawn.map((each) =>
      typeof each === "number" ? { id: 1 + (each % plans.length) } : each,
    );
    const [a = null, b = null, c = null, d = null] = values;
    const makers = [
      () => memory.object("Node", { "T item": a, "Node next": b }),
      () => memory.object("Pair", { "Pair left": a, "T key": b, "Pair right": c }),
      () => memory.object("Branch", { "Branch a": a, "Branch b": b, "Branch c": c, "T d": d }),
      () => memory.object("Folder", { "Folder parent": a, "List<Folder> children": b }),
      () =>
        memory.object("AnObjectWithAVeryLongName", {
          "T aFieldWithALongName": a,
          "T b": b,
          "T c": c,
        }),
      () => memory.array("Node[]", values),
      () => memory.collection("ArrayList", "list", values, 2 * values.length),
      () => memory.collection("HashSet", "set", [...new Set(values)]),
      () =>
        memory.collection(
          "HashMap",
          "map",
          values.map((each, key) => [key === 1 ? a : key, each]),
        ),
      () => memory.add({ type: "Node", shape: "folded", canOpen: true }),
    ];
    makers[kind]().isGarbage = isGarbage;
  }
  const [first, last] = [memory.objects[0], memory.objects.at(-1)];
  return memory.call("main", { "Object first": first, "Object last": last }).snapshot();
}
