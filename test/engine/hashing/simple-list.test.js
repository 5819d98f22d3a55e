import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Position, SimpleList } from "../../../src/index.ts";

test("a list behaves as an array that removes first occurrences", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(3)), { size: "+1" }), (changes) => {
      const [list, model] = [new SimpleList(), []];
      for (const [adding, item] of changes) {
        const index = model.indexOf(item);
        expect([list.indexOf(item), list.contains(item)]).toEqual([index, index >= 0]);
        expect(list.get(item)).toBe(model[index]);
        if (adding) {
          list.add(item);
          model.push(item);
        } else {
          expect(list.remove(item)).toBe(index >= 0);
          if (index >= 0) model.splice(index, 1);
        }
        expect([[...list], list.size()]).toEqual([model, model.length]);
      }
    }),
  );
});

test("get returns the stored item, not its argument", () => {
  const [list, stored] = [new SimpleList(), new Position(1, 2)];
  list.add(stored);
  expect(list.get(new Position(1, 2))).toBe(stored);
});

test("iterators keep their own places, and throw past the end", () => {
  const list = new SimpleList();
  list.add("a");
  list.add("b");
  const [first, second] = [list.iterator(), list.iterator()];
  expect([first.next(), first.next(), second.next()]).toEqual(["a", "b", "a"]);
  expect([first.hasNext(), second.hasNext()]).toEqual([false, true]);
  expect(() => first.next()).toThrow("hasNext");
});
