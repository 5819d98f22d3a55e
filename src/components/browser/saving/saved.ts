// The one form in which work is stored: a program, a game, a table or a drill's answers.
import { assertForm } from "../storage.ts";

export const FORM_VERSION = 2;

export interface Version {
  /** Code as it was typed, and anything else as JSON. */
  text: string;
  /** In milliseconds since 1970. */
  savedAt?: number;
  /** The site supplied it, so it need not be kept once something else takes its place. */
  isSample?: boolean;
}

/** The best that any version of an exercise's code has done. */
export interface Result {
  passed: boolean;
  /** A percentage, for an exercise that is scored. */
  score?: number;
}

export interface Saved {
  /** The page opens on the first, and offers the others. */
  versions: Version[];
  result?: Result;
}

export function checkSaved(value: unknown): Saved {
  const { versions, result } = value as Saved;
  assertForm(versions.every(({ text }) => typeof text === "string"));
  return { versions, result: result && checkResult(result) };
}

export function checkResult({ passed, score }: Result): Result {
  assertForm(typeof passed === "boolean" && (score === undefined || typeof score === "number"));
  return { passed, score };
}

/** The versions of all the parts in order, each text once, and the best of their results. */
export function combine(...parts: (Saved | undefined)[]): Saved {
  const all = parts.flatMap((part) => part?.versions ?? []);
  const versions = all.filter(
    (version, index) =>
      (index === 0 || !version.isSample) &&
      all.findIndex(({ text }) => text === version.text) === index,
  );
  const results = parts.flatMap((part) => part?.result ?? []);
  if (results.length === 0) return { versions };

  const scores = results.flatMap(({ score }) => score ?? []);
  const score = scores.length > 0 ? Math.max(...scores) : undefined;
  return { versions, result: { passed: results.some(({ passed }) => passed), score } };
}
