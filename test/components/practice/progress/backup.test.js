import { expect, test } from "vitest";
import {
  entriesIn,
  readBackup,
  store,
  writeBackup,
} from "../../../../src/components/practice/progress/backup.ts";
import { storageOf } from "../../../support/storage.js";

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

test("an import that fills the storage is undone", () => {
  const before = { "setpiece.taxman.best.18.v1": "92" };
  const storage = storageOf(before, 50);
  expect(() =>
    store(storage, {
      "setpiece.taxman.best.18.v1": "111",
      "setpiece.a.v1": "1",
      "setpiece.b.v1": "1",
    }),
  ).toThrow("full");
  expect(entriesIn(storage)).toEqual(before);
});
