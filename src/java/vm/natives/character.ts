import { JavaException, type Native, type Natives } from "../native.ts";

const LAST_CODE_POINT = 0x10ffff;

/** Whether a code point matches. The answers for ASCII are remembered. */
function matching(pattern: RegExp): (code: number) => boolean {
  const ascii = new Array<boolean | undefined>(128);
  const test = (code: number) => isCodePoint(code) && pattern.test(String.fromCodePoint(code));
  return (code) => (code >= 0 && code < 128 ? (ascii[code] ??= test(code)) : test(code));
}

function tester(pattern: RegExp): Native {
  const test = matching(pattern);
  return (_, code: number) => test(code);
}

const isDigit = matching(/\p{Nd}/u);
const isBreakingSpace = matching(/(?![\u00a0\u2007\u202f])[\t-\r\p{Z}]/u);

export const CHARACTER: Natives[string] = {
  isDigit: (_, code: number) => isDigit(code),
  isLetter: tester(/\p{L}/u),
  isLetterOrDigit: tester(/[\p{L}\p{Nd}]/u),
  isAlphabetic: tester(/\p{Alphabetic}/u),
  isUpperCase: tester(/\p{Uppercase}/u),
  isLowerCase: tester(/\p{Lowercase}/u),
  isWhitespace: (_, code: number) => isWhitespace(code),
  isSpaceChar: tester(/\p{Z}/u),
  isISOControl: tester(/\p{Cc}/u),
  isJavaIdentifierStart: tester(/[\p{L}\p{Nl}\p{Sc}\p{Pc}]/u),
  isJavaIdentifierPart: tester(/[\p{L}\p{Nl}\p{Sc}\p{Pc}\p{Nd}\p{Mn}\p{Mc}\p{Cf}]/u),
  toUpperCase: (_, code: number) => toUpperCase(code),
  toLowerCase: (_, code: number) => toLowerCase(code),
  digit: (_, code: number, radix: number) => digitOf(code, radix),

  "toString(int)"(_, code: number) {
    if (isCodePoint(code)) return String.fromCodePoint(code);
    const detail = `Not a valid Unicode code point: 0x${(code >>> 0).toString(16).toUpperCase()}`;
    throw new JavaException("java.lang.IllegalArgumentException", detail);
  },
};

export function isCodePoint(code: number): boolean {
  return code >= 0 && code <= LAST_CODE_POINT;
}

export function isWhitespace(code: number): boolean {
  const isSeparatorControl = code >= 0x1c && code <= 0x1f;
  return isSeparatorControl || isBreakingSpace(code);
}

/** A letter such as ß, whose capital is two letters, stays as it is. */
export function toUpperCase(code: number): number {
  if (code < 128 || code > LAST_CODE_POINT) return code >= 0x61 && code <= 0x7a ? code - 32 : code;
  const letter = String.fromCodePoint(code);
  const capital = letter.toUpperCase();
  return capital.length === letter.length ? (capital.codePointAt(0) ?? code) : code;
}

export function toLowerCase(code: number): number {
  if (code < 128 || code > LAST_CODE_POINT) return code >= 0x41 && code <= 0x5a ? code + 32 : code;
  return String.fromCodePoint(code).toLowerCase().codePointAt(0) ?? code;
}

export function isRadix(radix: number): boolean {
  return radix >= 2 && radix <= 36;
}

/** The value of a digit or a letter, or -1 if the radix has no such digit. */
export function digitOf(code: number, radix: number): number {
  const isAscii = code >= 0 && code < 128;
  const value = isAscii ? parseInt(String.fromCharCode(code), 36) : otherDigitOf(code);
  return isRadix(radix) && value < radix ? value : -1;
}

/** Unicode lays each script's digits out in a row, from 0 to 9. */
function otherDigitOf(code: number): number {
  let count = 0;
  while (isDigit(code - count)) count++;
  return (count - 1) % 10;
}
