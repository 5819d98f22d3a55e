import { count, shorten } from "../../../engine/wording.ts";

/** A program's length, and the first of its lines that the original lacks. */
export function describeCode(code: string, original: string): string {
  const linesOf = (text: string) => text.split("\n").map((line) => line.trim());
  const known = new Set(["", ...linesOf(original)]);
  const ownLine = linesOf(code).find((line) => !known.has(line));
  const length = `code of ${count(linesOf(code.trimEnd()).length, "line")}`;
  return ownLine === undefined ? length : `${length}, with “${shorten(ownLine, 48)}”`;
}
