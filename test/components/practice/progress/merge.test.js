import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readSaved } from "../../../../src/components/browser/saving/read-saved.ts";
import { merge } from "../../../../src/components/practice/progress/merge.ts";

const entry = (name, value) => ({ [`setpiece.${name}`]: JSON.stringify(value) });
const savedIn = (entries, name) => readSaved(name, (key) => entries[key]);
const textsIn = (entries, name) => savedIn(entries, name).versions.map(({ text }) => text);

test.each([
  ["taxman.best.18.v1", 92, 111, 111, "taken"],
  ["taxman.best.18.v1", 111, 92, 111, "outranked"],
  ["prediction.x.v1", false, true, false, "outranked"],
  ["lesson.sets.v1", true, true, true, "known"],
])("of %s, %j and an imported %j leave %j", (name, own, imported, kept, outcome) => {
  expect(merge(entry(name, own), entry(name, imported))).toEqual({
    entries: entry(name, kept),
    outcomes: [outcome],
  });
});

test.each([
  ["drill.x", { right: 4, asked: 4 }, { right: 3, asked: 5 }],
  ["taxman.game", { n: 18, moves: [17] }, { n: 12, moves: [11] }],
  ["hash-lab", { keys: [1] }, { keys: [2] }],
])("the reader's own %s stays first, and the file's is kept beside it", (name, own, imported) => {
  const { entries, outcomes } = merge(entry(`${name}.v1`, own), entry(`${name}.v1`, imported));
  expect(textsIn(entries, name).map((text) => JSON.parse(text))).toEqual([own, imported]);
  expect(outcomes).toEqual(["offered"]);
});

test("a file's code brings its other versions and its pass", () => {
  const own = entry("code.x.v2", { versions: [{ text: "a" }, { text: "b" }] });
  const { entries } = merge(own, entry("code.x.v1", { code: "c", passed: true, other: "a" }));
  expect(textsIn(entries, "code.x")).toEqual(["a", "b", "c"]);
  expect(savedIn(entries, "code.x").result.passed).toBe(true);
});

test("a file's work takes the place of a sample", () => {
  const own = entry("draft.x.v2", { versions: [{ text: "sample", isSample: true }] });
  const { entries, outcomes } = merge(own, entry("draft.x.v1", "theirs"));
  expect([textsIn(entries, "draft.x"), outcomes]).toEqual([["theirs"], ["taken"]]);
});

test("an import loses no work of either side, and a second one changes nothing", async () => {
  const text = fc.constantFrom("a", "b", "c", "d");
  const versions = fc
    .uniqueArray(text, { maxLength: 3 })
    .map((all) => all.map((text) => ({ text })));
  const opening = fc.constantFrom([], [{ text: "sample", isSample: true }]);
  const present = fc.tuple(opening, versions, fc.option(fc.record({ passed: fc.boolean() })));
  const side = fc.tuple(fc.option(text), fc.option(present)).map(([code, saved]) => ({
    ...(code && entry("code.x.v1", { code, passed: false })),
    ...(saved &&
      entry("code.x.v2", { versions: [...saved[0], ...saved[1]], result: saved[2] ?? undefined })),
  }));
  const workIn = (entries) => textsIn(entries, "code.x").filter((each) => each !== "sample");
  await fc.assert(
    fc.property(side, side, (own, imported) => {
      const { entries } = merge(own, imported);
      expect(new Set(workIn(entries))).toEqual(new Set([...workIn(own), ...workIn(imported)]));
      const again = merge(entries, imported);
      expect(again.entries).toEqual(entries);
      expect(again.outcomes.filter((outcome) => outcome !== "known")).toEqual([]);
    }),
  );
});
