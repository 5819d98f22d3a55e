// Reads work in the present form and in form 1, which a tab of an earlier release may still write.
import { assertForm, parseStored, storageKey, storedText } from "../storage.ts";
import { checkResult, checkSaved, combine, FORM_VERSION } from "./saved.ts";
import type { Result, Saved } from "./saved.ts";

/** Form 1 kept an exercise's other versions in one text, with this between them. */
const DIVIDER = "\n\n// ======== Another version ========\n\n";

export function formOneKeys(name: string): string[] {
  const names = name === "tents.game" ? [name, "tents.previous"] : [name];
  return names.map((each) => storageKey(each, 1));
}

/** Saving removes the entries of form 1, so any that are there hold the latest work. */
export function readSaved(name: string, textAt = storedText): Saved {
  return combine(
    ...formOneKeys(name).map((key) => fromFormOne(name, textAt(key))),
    parseStored(textAt(storageKey(name, FORM_VERSION)), checkSaved),
  );
}

function fromFormOne(name: string, text: string | undefined): Saved | undefined {
  if (text === undefined) return undefined;
  // The JSON of a game, a table or a score is a version as it stands. So is a damaged entry.
  const isCode = /^(draft|code)\./.test(name);
  return (isCode ? parseStored(text, fromCode) : undefined) ?? { versions: [{ text }] };
}

function fromCode(value: unknown): Saved {
  if (typeof value === "string") return { versions: [{ text: value }] };
  const { code, other, ...result } = value as Result & { code: unknown; other?: string };
  assertForm(typeof code === "string");
  const texts = [code, ...(other?.split(DIVIDER) ?? [])];
  return { versions: texts.map((text) => ({ text })), result: checkResult(result) };
}
