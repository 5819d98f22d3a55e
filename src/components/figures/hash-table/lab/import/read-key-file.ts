import { dsvFormat } from "d3-dsv";
import { decodeText } from "../../../../../engine/decode-text.ts";
import { readKeys, readString, requireRoom } from "../../read-keys.ts";
import type { KeyType, PlainKey } from "../../scenario.ts";

export const MOST_FILE_BYTES = 10 * 2 ** 20;

/** Which part of a file holds the keys. With no column, every cell does. */
export interface Selection {
  column?: number;
  heading: boolean;
}

export function readTable(bytes: Uint8Array): string[][] {
  if (bytes.length > MOST_FILE_BYTES)
    throw new RangeError("The file is larger than the limit of 10 MB.");
  const text = decodeText(bytes);
  if (text.includes("\0"))
    throw new RangeError("This is not a text file. Save the keys as plain text or CSV.");
  const unquoted = text.slice(0, 2000).replace(/"[^"]*"/g, "");
  const separator = ["\t", ";"].find((each) => unquoted.includes(each)) ?? ",";
  return dsvFormat(separator)
    .parseRows(text)
    .map((row) => row.map((cell) => cell.trim()));
}

/** The type in force, unless no row after the first has a number to offer. */
export function guessKeyType(rows: string[][], inForce: KeyType): KeyType {
  const cells = rows
    .slice(rows.length > 1 ? 1 : 0)
    .flat()
    .filter(Boolean);
  return cells.length > 0 && cells.every((cell) => /\p{L}/u.test(cell)) ? "string" : inForce;
}

/** A first guess, which the page shows and the reader can change. */
export function guessSelection(rows: string[][], keyType: KeyType): Selection {
  const [first = [], second] = rows;
  const hasWords = (row: string[]) => row.some((cell) => /\p{L}/u.test(cell));
  const isTable = second !== undefined && first.length > 1;
  const heading = second !== undefined && hasWords(first) && (keyType !== "string" || isTable);
  if (!isTable || keyType === "position" || !hasWords(first)) return { heading };
  const suited = second.findIndex((cell) => hasWords([cell]) === (keyType === "string"));
  return { heading, column: Math.max(0, suited) };
}

export function keysIn(
  rows: string[][],
  { column, heading }: Selection,
  keyType: KeyType,
): PlainKey[] {
  const keys = rows.flatMap((row, index): PlainKey[] => {
    const cells = (column === undefined ? row : row.slice(column, column + 1)).filter(Boolean);
    if (cells.length === 0 || (heading && index === 0)) return [];
    try {
      if (keyType === "string") return cells.map(readString);
      const grouped = keyType === "integer" && cells.find((cell) => cell.includes(","));
      if (grouped)
        throw new RangeError(`“${grouped}” has a comma in it. Write integers as plain digits.`);
      return readKeys(cells.join(" "), keyType);
    } catch (cause) {
      throw new RangeError(`Row ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });
  if (keys.length === 0) throw new RangeError("There are no keys in that file.");
  requireRoom(keys.length);
  return keys;
}
