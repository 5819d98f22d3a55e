import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Draft } from "../../../../src/components/browser/saving/draft.ts";
import { readSaved } from "../../../../src/components/browser/saving/read-saved.ts";
import { entriesIn } from "../../../../src/components/practice/progress/backup.ts";
import { storageOf } from "../../../support/storage.js";

const NAME = "code.rehash";
const STARTER = { text: "starter", isSample: true };
const textsOf = (versions) => versions.map(({ text }) => text);
const stored = (name = NAME) => textsOf(readSaved(name).versions);
const useStorage = (...given) => vi.stubGlobal("localStorage", storageOf(...given));

function openTab(name = NAME) {
  const draft = new Draft(name);
  if (draft.newest) draft.replace(draft.newest);
  return draft;
}

beforeEach(() => useStorage());
afterEach(() => vi.unstubAllGlobals());

test("a pass and the best score outlast later and worse attempts", () => {
  const draft = openTab();
  draft.noteResult({ passed: true, score: 90 });
  draft.edit({ text: "worse" });
  draft.noteResult({ passed: false, score: 40 });
  expect([stored(), readSaved(NAME).result]).toEqual([["worse"], { passed: true, score: 90 }]);
});

test("work that a sample displaces is offered after a reload, and the sample is not", () => {
  const draft = openTab();
  draft.edit({ text: "mine" });
  draft.replace(STARTER);
  const reloaded = openTab();
  expect([reloaded.newest.text, textsOf(reloaded.others)]).toEqual(["starter", ["mine"]]);
  reloaded.replace(reloaded.others[0]);
  expect([stored(), reloaded.others]).toEqual([["mine"], []]);
});

test("opening a page writes nothing", () => {
  useStorage({ "setpiece.code.rehash.v1": '{"code":"a","passed":false}' });
  const before = entriesIn(localStorage);
  openTab().flush();
  expect(entriesIn(localStorage)).toEqual(before);
});

test("a discarded version can be brought back", () => {
  const draft = openTab();
  draft.edit({ text: "first" });
  draft.replace({ text: "second" });
  const [first] = draft.others;
  draft.discard(first);
  expect(stored()).toEqual(["second"]);
  draft.restore(first);
  expect(stored()).toEqual(["second", "first"]);
});

test("full storage keeps what it has, says so, and catches up when there is room", () => {
  const draft = openTab();
  draft.edit({ text: "saved" });
  localStorage.room = 0;
  draft.edit({ text: "newer" });
  draft.replace(STARTER);
  expect([draft.isSaved, textsOf(draft.others), stored()]).toEqual([false, ["newer"], ["saved"]]);
  localStorage.room = Infinity;
  draft.flush();
  expect([draft.isSaved, stored()]).toEqual([true, ["starter", "newer"]]);
});

test("a damaged entry is set aside before it is replaced, and left alone if there is no room to", () => {
  const damaged = { "setpiece.code.rehash.v2": "{oops" };
  useStorage(damaged, 40);
  const draft = openTab();
  draft.edit({ text: "new" });
  expect(entriesIn(localStorage)).toEqual(damaged);
  localStorage.room = Infinity;
  draft.flush();
  expect(stored()).toEqual(["new"]);
  expect(localStorage.getItem("setpiece.code.rehash.v2.damaged")).toBe("{oops");
});

test("whatever three tabs do, only the version that a tab edits is lost", async () => {
  const act = fc.tuple(fc.nat(2), fc.constantFrom("edit", "replace", "reload", "switch"));
  await fc.assert(
    fc.property(fc.array(act, { maxLength: 40 }), (acts) => {
      useStorage();
      const tabs = [openTab(), openTab(), openTab()];
      const shown = [];
      // The model: every text that must be kept, with the one last worked on first.
      let kept = [];
      for (const [turn, [tab, action]] of acts.entries()) {
        if (action === "reload") {
          [tabs[tab], shown[tab]] = [openTab(), kept[0]];
          continue;
        }
        const text = action === "switch" ? tabs[tab].others.at(-1)?.text : `text ${turn}`;
        if (text === undefined) continue;
        tabs[tab][action === "edit" ? "edit" : "replace"]({ text });
        const gone = [text, action === "edit" && shown[tab]];
        // What a tab turns away from is kept, even if another tab had gone on from it.
        const isLost = action !== "edit" && shown[tab] && !kept.includes(shown[tab]);
        kept = [
          text,
          ...(isLost ? [shown[tab]] : []),
          ...kept.filter((each) => !gone.includes(each)),
        ];
        shown[tab] = text;
        expect(stored()).toEqual(kept);
      }
    }),
  );
});

const GAME = '{"n":18,"moves":[17]}';
test.each([
  ["draft.lab/sets:Set lab", { "draft.lab/sets:Set lab": '"int a = 1;"' }, ["int a = 1;"]],
  [
    "code.rehash",
    {
      "code.rehash": JSON.stringify({
        code: "a",
        passed: true,
        other: "b\n\n// ======== Another version ========\n\nc",
      }),
    },
    ["a", "b", "c"],
  ],
  ["taxman.game", { "taxman.game": GAME }, [GAME]],
  ["tents.game", { "tents.game": "[1]", "tents.previous": "[2]" }, ["[1]", "[2]"]],
  ["hash-lab", { "hash-lab": "{oops" }, ["{oops"]],
])("form 1 of %s opens whole, and moves to form 2 with the next change", (name, old, texts) => {
  const entries = Object.entries(old).map(([each, text]) => [`setpiece.${each}.v1`, text]);
  useStorage(Object.fromEntries(entries));
  const { result } = readSaved(name);
  expect(stored(name)).toEqual(texts);
  expect(result?.passed).toBe(name === "code.rehash" || undefined);

  openTab(name).replace({ text: "new" });
  expect(Object.keys(entriesIn(localStorage))).toEqual([`setpiece.${name}.v2`]);
  expect([stored(name), readSaved(name).result]).toEqual([["new", ...texts], result]);
});

test("what a tab of the earlier release still writes is kept beside the present form", () => {
  openTab().edit({ text: "new release" });
  localStorage.setItem("setpiece.code.rehash.v1", '{"code":"old release","passed":false}');
  expect(stored()).toEqual(["old release", "new release"]);
});
