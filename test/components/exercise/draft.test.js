import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Draft } from "../../../src/components/figures/exercise/page/draft.ts";
import { codeRecord } from "../../../src/components/progress/records.ts";

const openTab = () => new Draft("rehash", "starter");
const refuse = () => {
  throw new Error("Storage is full.");
};

beforeEach(() => {
  const entries = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
  });
});
afterEach(() => vi.unstubAllGlobals());

test("code, a pass and the best score outlast later and worse attempts", () => {
  const draft = openTab();
  draft.noteResult(true, 90);
  draft.edit("worse");
  draft.noteResult(false, 40);
  expect(codeRecord("rehash").read()).toEqual({ code: "worse", passed: true, score: 90 });
});

test("a reset can be undone, even after a reload", () => {
  const draft = openTab();
  draft.edit("mine");
  draft.reset();
  const reloaded = openTab();
  expect(reloaded.code).toBe("starter");
  reloaded.swap();
  expect([reloaded.code, reloaded.others]).toEqual(["mine", []]);
});

test("tabs that type in turn keep the latest version of each, and no more", () => {
  const tabs = { a: openTab(), b: openTab(), c: openTab() };
  for (const code of ["a1", "b1", "a2", "c1", "b2", "b3", "a3"]) tabs[code[0]].edit(code);
  const later = openTab();
  expect([later.code, ...later.others].sort()).toEqual(["a3", "b3", "c1"]);
  later.swap();
  expect([later.code, ...later.others].sort()).toEqual(["a3", "b3", "c1"]);
  later.discardOther();
  expect(later.others).toHaveLength(1);
});

test("full storage keeps what it has, and the page still works", () => {
  const draft = openTab();
  draft.edit("saved");
  localStorage.setItem = refuse;
  draft.edit("newer");
  expect([draft.isSaved, draft.others]).toEqual([false, []]);
  draft.reset();
  draft.swap();
  expect([draft.code, openTab().code]).toEqual(["newer", "saved"]);
});
