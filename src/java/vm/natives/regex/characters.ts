// The parts of a pattern that match one character: literals, escapes and classes.
import type { Cursor } from "./cursor.ts";

/** A code point, or a JavaScript expression that matches any one of several. */
type Item = number | string;

const CONTROLS = new Map(Object.entries({ t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 }));

const SHORTHANDS = new Map(
  Object.entries({
    d: "0-9",
    w: "a-zA-Z0-9_",
    s: " \\t-\\r",
    h: "\\t\\u180e\\p{Zs}",
    v: "\\n-\\r\\x85\\u2028\\u2029",
  }),
);

const NAMED = new Map(
  Object.entries({
    Lower: "a-z",
    Upper: "A-Z",
    ASCII: "\\0-\\x7f",
    Alpha: "a-zA-Z",
    Digit: "0-9",
    Alnum: "a-zA-Z0-9",
    Punct: "!-/:-@\\[-`{-~",
    Graph: "!-~",
    Print: " -~",
    Blank: " \\t",
    Cntrl: "\\0-\\x1f\\x7f",
    XDigit: "0-9a-fA-F",
    Space: " \\t-\\r",
    IsDigit: "\\p{Nd}",
    javaDigit: "\\p{Nd}",
    javaLetter: "\\p{L}",
    javaLetterOrDigit: "\\p{L}\\p{Nd}",
    javaLowerCase: "\\p{Lowercase}",
    javaUpperCase: "\\p{Uppercase}",
    javaWhitespace:
      "\\t-\\r\\x1c- \\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000",
    InCombiningDiacriticalMarks: "\\u0300-\\u036f",
  }),
);

export function writeItem(item: Item, cursor: Cursor): string {
  return typeof item === "string" ? item : `[${writeRange(item, item, cursor)}]`;
}

/** Reads what follows a backslash. */
export function readEscape(cursor: Cursor): Item {
  const letter = cursor.next();
  if (letter === "") throw cursor.error("Unexpected internal error", cursor.index);
  if (!/[a-z0-9]/i.test(letter)) return codeOf(letter);
  const members = /p/i.test(letter) ? readProperty(cursor) : SHORTHANDS.get(letter.toLowerCase());
  if (members) return `[${/[A-Z]/.test(letter) ? "^" : ""}${members}]`;
  return CONTROLS.get(letter) ?? readCode(letter, cursor);
}

function readCode(letter: string, cursor: Cursor): number {
  const number = (digits: RegExp, radix: number, name: string) => {
    const match = cursor.read(digits);
    if (match) return parseInt(match[1] ?? match[0], radix);
    throw cursor.error(`Illegal ${name} escape sequence`, cursor.index);
  };
  if (letter === "0") return number(/[0-3]?[0-7]{1,2}/y, 8, "octal");
  if (letter === "x") return number(/[\da-f]{2}|\{([\da-f]{1,6})\}/iy, 16, "hexadecimal");
  if (letter === "u") return number(/[\da-f]{4}/iy, 16, "Unicode");
  if (letter === "c") return codeOf(cursor.next()) ^ 64;
  throw cursor.error("Illegal/unsupported escape sequence");
}

function readProperty(cursor: Cursor): string {
  const name = cursor.read(/\{([^}]*)\}/y)?.[1] ?? cursor.next();
  const bare = name.replace(/^(Is|sc=|script=|gc=)/, "");
  const members = NAMED.get(name) ?? [`\\p{${bare}}`, `\\p{sc=${bare}}`].find(isValid);
  if (members) return members;
  throw cursor.error(`Unknown character property name {${name}}`);
}

function isValid(source: string): boolean {
  try {
    return new RegExp(source, "u").unicode;
  } catch {
    return false;
  }
}

/** Reads what follows a `[`. Intersection and negation are written with lookahead. */
export function readClass(cursor: Cursor): string {
  const isNegated = cursor.skip("^");
  let members = readUnion(cursor, true);
  while (cursor.skip("&&")) members = `(?:(?=${members})${readUnion(cursor, false)})`;
  cursor.next();
  if (!isNegated) return members;
  return /^\[(?!\^)/.test(members) ? `[^${members.slice(1)}` : `(?:(?!${members})[^])`;
}

function readUnion(cursor: Cursor, isFirst: boolean): string {
  const classes: string[] = [];
  let ranges = isFirst && cursor.skip("]") ? "\\]" : "";
  while (cursor.peekPastComments() !== "]" && !cursor.read(/(?=&&)/y)) {
    const item = cursor.skip("[") ? readClass(cursor) : readMember(cursor);
    if (typeof item === "number") ranges += writeRange(item, readRangeEnd(item, cursor), cursor);
    else if (/^\[(?!\^)/.test(item)) ranges += item.slice(1, -1);
    else classes.push(item);
  }
  return classes.length === 0
    ? `[${ranges}]`
    : `(?:(?=${[`[${ranges}]`, ...classes].join("|")})[^])`;
}

function readMember(cursor: Cursor): Item {
  if (cursor.peek() === "") throw cursor.error("Unclosed character class");
  return cursor.skip("\\") ? readEscape(cursor) : codeOf(cursor.next());
}

function readRangeEnd(first: number, cursor: Cursor): number {
  if (!cursor.read(/-(?![[\]])/y)) return first;
  if (cursor.peek() === "") throw cursor.error("Illegal character range", cursor.index);
  const last = readMember(cursor);
  if (typeof last === "string" || last < first) throw cursor.error("Illegal character range");
  return last;
}

/** Ignoring case adds the other case of each ASCII letter. */
function writeRange(first: number, last: number, cursor: Cursor): string {
  const write = (from: number, to: number) =>
    from > to ? "" : `\\u{${from.toString(16)}}-\\u{${to.toString(16)}}`;
  const otherCase = (a: number, shift: number) =>
    write(Math.max(first, a) + shift, Math.min(last, a + 25) + shift);
  const others = cursor.has("i") ? otherCase(codeOf("A"), 32) + otherCase(codeOf("a"), -32) : "";
  return write(first, last) + others;
}

export function codeOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}
