import { afterEach, expect, test, vi } from "vitest";
import {
  entriesIn,
  merge,
  readBackup,
  restore,
  writeBackup,
} from "../../../src/components/progress/backup.ts";
import { DIVIDER, drillRecord } from "../../../src/components/progress/records.ts";

/** A browser's storage with room for so many entries. */
function storageOf(entries, room = Infinity) {
  const map = new Map(Object.entries(entries));
  return {
    get length() {
      return map.size;
    },
    key: (index) => [...map.keys()][index],
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, value) {
      if (!map.has(key) && map.size >= room) throw new Error("Quota exceeded");
      map.set(key, value);
    },
  };
}

afterEach(() => vi.unstubAllGlobals());

test("a backup holds the site's entries, damaged ones too, and nobody else's", () => {
  const storage = storageOf({
    "setpiece.lesson.sets.v1": "true",
    "setpiece.drill.x.v1": "{oops",
    other: "1",
  });
  expect(readBackup(writeBackup(entriesIn(storage)))).toEqual({
    "setpiece.lesson.sets.v1": "true",
    "setpiece.drill.x.v1": "{oops",
  });
});

test.each([
  ["not JSON", "not a progress file"],
  ["null", "not a progress file"],
  ['{"format":"setpiece-progress","version":2}', "newer"],
  ['{"format":"setpiece-progress","version":1,"entries":{"other":"1"}}', "damaged"],
])("%s is refused", (text, message) => {
  expect(() => readBackup(text)).toThrow(message);
});

test.each([
  ["taxman.best.18", 92, 111, 111],
  ["taxman.best.18", 111, 92, 111],
  ["drill.x", { right: 1, asked: 1 }, { right: 2, asked: 5 }, { right: 2, asked: 5 }],
  [
    "code.x",
    { code: "a", passed: true, other: "b" },
    { code: "c", passed: false, other: "a" },
    { code: "a", passed: true, other: `b${DIVIDER}c` },
  ],
  ["draft.x", "mine", "theirs", "mine"],
  [
    "code.x",
    { code: "mine", passed: false },
    { code: "theirs", passed: true },
    { code: "mine", passed: true, other: "theirs" },
  ],
])("importing %s over %j loses nothing of the reader's", (name, own, imported, kept) => {
  expect(
    JSON.parse(merge(`setpiece.${name}.v1`, JSON.stringify(own), JSON.stringify(imported))),
  ).toEqual(kept);
});

test("an import that fills the storage is undone", () => {
  const before = { "setpiece.taxman.best.18.v1": "92" };
  const storage = storageOf(before, 2);
  expect(() =>
    restore(storage, {
      "setpiece.taxman.best.18.v1": "111",
      "setpiece.a.v1": "1",
      "setpiece.b.v1": "1",
    }),
  ).toThrow("full");
  expect(entriesIn(storage)).toEqual(before);
});

test("a damaged entry is set aside before it is replaced, and is left alone if there is no room to", () => {
  const [damaged, score] = [{ "setpiece.drill.x.v1": "{oops" }, { right: 1, asked: 1 }];
  vi.stubGlobal("localStorage", storageOf(damaged, 1));
  drillRecord("x").write(score);
  expect(entriesIn(localStorage)).toEqual(damaged);

  vi.stubGlobal("localStorage", storageOf(damaged));
  drillRecord("x").write(score);
  expect([drillRecord("x").read(), localStorage.getItem("setpiece.drill.x.v1.damaged")]).toEqual([
    score,
    "{oops",
  ]);
});
