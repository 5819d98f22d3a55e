import type { KeyType, PlainKey, RowAndCol } from "../../engine/hashing/plain-key.ts";
import { withCommas } from "../../engine/integers.ts";
import { LIMITS } from "../../engine/limits.ts";
import { count, shorten } from "../../engine/wording.ts";
import { NotAnInteger, readInteger, readIntegers } from "./read-integers.ts";

const MOST = LIMITS.keysInFigure;
const READERS = { integer: readIntegerKeys, string: readStrings, position: readPositions };

/** Phones and word processors curl quotes, and sometimes only one of a pair. */
const QUOTED = String.raw`"[^"\n]*"|["“”„][^"“”„\n]*["“”]|['‘][^'‘\n]*['’]|«[^«»\n]*»`;
const ONLY_QUOTED = new RegExp(`^(?:${QUOTED})$`);
const SPACES = String.raw`[ \u00a0]*`;
const STRING_ENTRY = new RegExp(
  String.raw`${SPACES}(?:${QUOTED})${SPACES}(?=[,\t\r\n]|$)|[^,\t\r\n]+`,
  "g",
);

/** A pair of brackets with none inside it, or else a stretch of one line with no brackets. */
const POSITION_RUN = /(?<bracketed>[(<[{][^()<>[\]{}]*[)>\]}])|[^()<>[\]{}\r\n]+/g;

/** The keys in typed or pasted text. Throws a RangeError that says what is wrong with it. */
export function readKeys(text: string, keyType: KeyType): PlainKey[] {
  const keys = READERS[keyType](text);
  if (keys.length === 0) throw new RangeError("Type a key first, or several with commas between.");
  requireRoom(keys.length);
  return keys;
}

export function requireRoom(keys: number): void {
  if (keys > MOST)
    throw new RangeError(
      `That makes ${withCommas(keys)} keys, and the limit is ${withCommas(MOST)}.`,
    );
}

export function readString(cell: string): string {
  if (cell.length <= LIMITS.keyLength) return cell;
  throw new RangeError(
    `“${shorten(cell, 20)}” is longer than the limit of ${withCommas(LIMITS.keyLength)} characters.`,
  );
}

/** One string, commas and all. Quotes around it keep it exactly as typed. */
export function readOneString(text: string): string {
  const entry = text.trim();
  return readString(ONLY_QUOTED.test(entry) ? entry.slice(1, -1) : entry);
}

/** Commas, tabs and line breaks part the strings, except inside quotes. */
function readStrings(text: string): string[] {
  return (text.match(STRING_ENTRY) ?? []).filter((entry) => entry.trim()).map(readOneString);
}

function readIntegerKeys(text: string): number[] {
  try {
    return readIntegers(text, MOST);
  } catch (error) {
    if (error instanceof NotAnInteger) error.message += " To use it as a key, switch the key type.";
    throw error;
  }
}

/** The numbers and `..` signs. No pair may reach across a bracket or a line break. */
function positionWords(text: string): string[] {
  return [...text.matchAll(POSITION_RUN)].flatMap(({ 0: run, groups }) => {
    const words = run.replace(/\.{2,3}|…/g, " .. ").match(/[^\s,;()<>[\]{}"“”]+/g) ?? [];
    const numbers = words.filter((word) => word !== "..").map(readInteger);
    if (groups?.bracketed ? numbers.length === 2 : numbers.length % 2 === 0) return words;
    const fault = groups?.bracketed
      ? `has ${count(numbers.length, "number")}, and a position has two`
      : "ends in an incomplete position";
    throw new RangeError(`“${shorten(run.trim(), 24)}” ${fault}. Write each as (row, col).`);
  });
}

/** Pairs of integers, however bracketed. `(0,0)..(2,3)` is every cell of that rectangle. */
export function readPositions(text: string): RowAndCol[] {
  const words = positionWords(text);
  const positions: RowAndCol[] = [];
  const pairAt = (index: number): RowAndCol => {
    const [row, col] = words.slice(index, index + 2).map(readInteger);
    if (row !== undefined && col !== undefined) return [row, col];
    throw new RangeError("The last position is incomplete. Write each as (row, col).");
  };
  for (let index = 0; index < words.length; index += words[index + 2] === ".." ? 5 : 2) {
    const [top, left] = pairAt(index);
    const [bottom, right] = words[index + 2] === ".." ? pairAt(index + 3) : [top, left];
    if (bottom < top || right < left)
      throw new RangeError("Give a range's top left cell first, as in (0,0)..(4,4).");
    requireRoom(positions.length + (bottom - top + 1) * (right - left + 1));
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) positions.push([row, col]);
    }
  }
  return positions;
}
