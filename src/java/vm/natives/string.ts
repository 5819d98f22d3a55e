import { hashString } from "../../../engine/hashing/keys.ts";
import { doubleToString, floatToString } from "../../number-text.ts";
import { JavaException, type NativeContext, type Natives } from "../native.ts";
import { type JavaArray, JavaString, type Reference } from "../values.ts";
import { newUtf8Array } from "./arrays.ts";
import { isCodePoint, isWhitespace, toLowerCase, toUpperCase } from "./character.ts";

type Chars = JavaArray<Uint16Array>;

export const STRING: Natives[string] = {
  initialize(context, self: JavaString, { text }: JavaString) {
    context.reserve(text.length);
    Object.assign(self, { text });
  },

  length: (_, { text }: JavaString) => text.length,
  isEmpty: (_, { text }: JavaString) => text === "",
  intern: (context, self: JavaString) => context.intern(self),
  hashCode: (_, self: JavaString) => (self.hash ||= hashString(self.text)),
  equals: (_, { text }: JavaString, other: Reference | null) =>
    other instanceof JavaString && other.text === text,
  compareTo: (_, a: JavaString, b: JavaString) => compare(a.text, b.text, (code) => code),
  compareToIgnoreCase: (_, a: JavaString, b: JavaString) =>
    compare(a.text, b.text, (code) => toLowerCase(toUpperCase(code))),

  charAt(_, { text }: JavaString, index: number) {
    if (index < 0 || index >= text.length) throw noCharacterAt(index, text);
    return text.charCodeAt(index);
  },

  codePointAt(_, { text }: JavaString, index: number) {
    const code = text.codePointAt(index);
    if (code === undefined) throw badIndex(`index ${index}, length ${text.length}`);
    return code;
  },

  startsWith: (_, { text }: JavaString, prefix: JavaString, start: number) =>
    text.startsWith(prefix.text, start) && start >= 0 && start <= text.length,
  "indexOf(String,int)": (_, { text }: JavaString, part: JavaString, start: number) =>
    text.indexOf(part.text, start),
  "indexOf(int,int)": (_, { text }: JavaString, code: number, start: number) =>
    isCodePoint(code) ? text.indexOf(String.fromCodePoint(code), start) : -1,
  "lastIndexOf(String,int)": (_, { text }: JavaString, part: JavaString, start: number) =>
    start < 0 ? -1 : text.lastIndexOf(part.text, start),
  "lastIndexOf(int,int)": (_, { text }: JavaString, code: number, start: number) =>
    start >= 0 && isCodePoint(code) ? text.lastIndexOf(String.fromCodePoint(code), start) : -1,

  substring(context, self: JavaString, start: number, end: number) {
    checkRange(start, end, self.text.length);
    return slice(context, self, start, end);
  },

  trim: (context, self: JavaString) => slice(context, self, ...boundsOf(self.text, isBlank)),
  stripLeading: (context, self: JavaString) =>
    slice(context, self, boundsOf(self.text, isWhitespace)[0], self.text.length),
  stripTrailing(context, self: JavaString) {
    const [start, end] = boundsOf(self.text, isWhitespace);
    return slice(context, self, 0, start === end ? 0 : end);
  },

  toLowerCase: (context, self: JavaString) => changed(context, self, self.text.toLowerCase()),
  toUpperCase: (context, self: JavaString) => changed(context, self, self.text.toUpperCase()),

  replaceText(context, self: JavaString, old: JavaString, replacement: JavaString) {
    const { text } = self;
    const parts = old.text === "" ? ["", ...text.split(""), ""] : text.split(old.text);
    context.reserve(text.length + parts.length * replacement.text.length);
    context.spend(text.length);
    return parts.length === 1 ? self : parts.join(replacement.text);
  },

  repeat(context, self: JavaString, count: number) {
    if (count < 0) {
      throw new JavaException("java.lang.IllegalArgumentException", `count is negative: ${count}`);
    }
    context.reserve(self.text.length * count);
    return count === 1 ? self : self.text.repeat(count) || context.intern("");
  },

  toCharArray(context, { text }: JavaString) {
    context.reserve(2 * text.length);
    context.spend(text.length);
    const chars = new Uint16Array(text.length);
    for (let i = 0; i < text.length; i++) chars[i] = text.charCodeAt(i);
    return context.arrayOf(context.classNamed("char[]"), chars);
  },

  getChars(context, { text }: JavaString, start: number, end: number, target: Chars, at: number) {
    checkRange(start, end, text.length);
    checkPart(at, end - start, target.length);
    context.spend(end - start);
    for (let i = start; i < end; i++)
      context.setElement(target, at + i - start, text.charCodeAt(i));
  },

  "valueOf(float)": (_, value: number) => floatToString(value),
  "valueOf(double)": (_, value: number) => doubleToString(value),

  "valueOf(char[],int,int)"(context, chars: Chars, offset: number, count: number) {
    checkPart(offset, count, chars.length);
    context.reserve(count);
    context.spend(count);
    return textOf(chars.elements, offset, offset + count);
  },

  getBytes: (context, { text }: JavaString) => newUtf8Array(context, text),

  decode(context, bytes: JavaArray<Int8Array>, offset: number, count: number) {
    checkPart(offset, count, bytes.length);
    context.spend(count);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return decoder.decode(bytes.elements.subarray(offset, offset + count));
  },
};

export const STRING_BUILDER: Natives[string] = {
  reverse(context, chars: Chars, count: number) {
    context.spend(count);
    // The two halves of a surrogate pair keep their order.
    let end = count;
    for (const character of textOf(chars.elements, 0, count)) {
      end -= character.length;
      for (let i = 0; i < character.length; i++) {
        context.setElement(chars, end + i, character.charCodeAt(i));
      }
    }
  },
};

/** A call of JavaScript can take only so many. */
const MOST_ARGUMENTS = 8192;

function textOf(chars: Uint16Array, start: number, end: number): string {
  const middle = (start + end) >>> 1;
  if (end - start > MOST_ARGUMENTS)
    return textOf(chars, start, middle) + textOf(chars, middle, end);
  const codes = new Array<number>(end - start);
  for (let i = start; i < end; i++) codes[i - start] = chars[i] ?? 0;
  return String.fromCharCode(...codes);
}

function compare(a: string, b: string, fold: (code: number) => number): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const difference = fold(a.charCodeAt(i)) - fold(b.charCodeAt(i));
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

/** `==` can tell that the whole string is the same object, and that nothing is the literal "". */
export function slice(context: NativeContext, self: JavaString, start: number, end: number) {
  if (end - start === self.text.length) return self;
  return start === end ? context.intern("") : context.newString(self.text.slice(start, end));
}

function changed(context: NativeContext, self: JavaString, text: string): JavaString | string {
  context.spend(text.length);
  return text === self.text ? self : text;
}

function isBlank(code: number): boolean {
  return code <= 0x20;
}

export function trim(text: string): string {
  return text.slice(...boundsOf(text, isBlank));
}

/** Where the text starts and ends without the spaces round it. */
function boundsOf(text: string, isSpace: (code: number) => boolean): [number, number] {
  let [start, end] = [0, text.length];
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (start < end && isSpace(text.charCodeAt(end - 1))) end--;
  return [start, end];
}

function checkRange(start: number, end: number, length: number): void {
  if (start >= 0 && start <= end && end <= length) return;
  throw badIndex(`begin ${start}, end ${end}, length ${length}`);
}

function checkPart(offset: number, count: number, length: number): void {
  if (offset >= 0 && count >= 0 && offset + count <= length) return;
  throw badIndex(`offset ${offset}, count ${count}, length ${length}`);
}

/** The JDK words it in one way for a string of Latin-1 characters, and in another for the rest. */
export function noCharacterAt(index: number, text: string): JavaException {
  const isLatin1 = !/[\u0100-\uffff]/.test(text);
  return badIndex(
    isLatin1 ? `String index out of range: ${index}` : `index ${index}, length ${text.length}`,
  );
}

function badIndex(detail: string): JavaException {
  return new JavaException("java.lang.StringIndexOutOfBoundsException", detail);
}
