import { expect, test } from "vitest";
import { HashMap, HashTable, SimpleList } from "../../src/index.ts";

test.each([SimpleList, HashTable, HashMap])("a new $name does not ignore items", (Class) => {
  for (const items of [[1, 2], new Set([1]), new Map([["elm", 7]]), { elm: 7 }, "elm", 7]) {
    expect(() => new Class(items)).toThrow(`takes no items. Write new ${Class.name}()`);
  }
  expect(new Class({}).size()).toBe(0);
});

test("a capacity given as in Java is refused, with the way to give it", () => {
  expect(() => new HashTable(23)).toThrow("new HashTable({ capacity: 23 })");
  expect(new HashTable({ capacity: 23 }).capacity()).toBe(23);
});
