import { count, listed, shorten } from "../../../../../engine/wording.ts";
import type { PlainKey } from "../../scenario.ts";
import { partAt } from "./cells.ts";
import { cellsRead } from "./keys-in-rows.ts";
import type { Reading } from "./read-key-file.ts";
import type { Row } from "./split-rows.ts";

const MOST_KEYS_SHOWN = 8;

/** Says what was loaded, and names every row that gave no key. */
export function describeLoad({ rows, choices, keys }: Reading, fileName: string): string {
  const { skipped, body } = partAt(rows, choices.skip);
  const empty = body.filter((row) => cellsRead(row, choices).length === 0);
  const sentences = [`Read ${count(keys.length, choices.keyType)} from ${fileName}.`];
  if (skipped.length > 0) sentences.push(`Skipped ${nameLines(skipped)}.`);
  if (empty.length > 0) sentences.push(`The column is empty on ${nameLines(empty)}.`);
  return sentences.join(" ");
}

function nameLines(rows: Row[]): string {
  return `${rows.length === 1 ? "line" : "lines"} ${listed(rows.map(({ line }) => line))}`;
}

export function listKeys(keys: PlainKey[]): string {
  const shown = keys.slice(0, MOST_KEYS_SHOWN).map(writeKey).join(", ");
  const others = keys.length - MOST_KEYS_SHOWN;
  return others > 0 ? `${shown} and ${count(others, "other")}` : shown;
}

function writeKey(key: PlainKey): string {
  if (typeof key === "string") return `"${shorten(key, 20)}"`;
  return typeof key === "number" ? String(key) : `(${key.join(",")})`;
}
