import { JavaException, type Natives } from "../native.ts";
import type { JavaString } from "../values.ts";
import { digitOf, isRadix } from "./character.ts";

export const INTEGER: Natives[string] = {
  parseInt: (_, text: JavaString | null, radix: number) => Number(parseSigned(text, radix, 32)),
  parseUnsignedInt: (_, text: JavaString | null, radix: number) =>
    Number(parseUnsigned(text, radix, 32)),
  "toString(int,int)": (_, value: number, radix: number) => inRadix(value, radix),
  toUnsignedString: (_, value: number, radix: number) => inRadix(value >>> 0, radix),
  numberOfLeadingZeros: (_, bits: number) => Math.clz32(bits),

  bitCount(_, bits: number) {
    let count = 0;
    for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
    return count;
  },
};

export const LONG: Natives[string] = {
  parseLong: (_, text: JavaString | null, radix: number) => parseSigned(text, radix, 64),
  parseUnsignedLong: (_, text: JavaString | null, radix: number) => parseUnsigned(text, radix, 64),
  "toString(long,int)": (_, value: bigint, radix: number) => inRadix(value, radix),
  toUnsignedString: (_, value: bigint, radix: number) => inRadix(BigInt.asUintN(64, value), radix),

  divideUnsigned(_, a: bigint, b: bigint) {
    if (b === 0n) throw new JavaException("java.lang.ArithmeticException", "/ by zero");
    return BigInt.asIntN(64, BigInt.asUintN(64, a) / BigInt.asUintN(64, b));
  },
};

export function inRadix(value: number | bigint, radix: number): string {
  return value.toString(isRadix(radix) ? radix : 10);
}

/** Reads an optional sign and one or more digits. */
export function parseWhole(text: string, radix: number): bigint {
  if (radix === 10 && /^[-+]?\d+$/.test(text)) return BigInt(text);
  const digits = Array.from(text.replace(/^[-+]/, ""), (c) => digitOf(c.charCodeAt(0), radix));
  if (digits.length === 0 || digits.includes(-1)) throw notANumber(text, radix);
  const magnitude = digits.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
  return text.startsWith("-") ? -magnitude : magnitude;
}

function parseSigned(string: JavaString | null, radix: number, bits: number): bigint {
  const text = checkArguments(string, radix);
  const value = parseWhole(text, radix);
  if (BigInt.asIntN(bits, value) !== value) throw notANumber(text, radix);
  return value;
}

function parseUnsigned(string: JavaString | null, radix: number, bits: number): bigint {
  const text = checkArguments(string, radix);
  if (text.startsWith("-"))
    throw badFormat(`Illegal leading minus sign on unsigned string ${text}.`);
  const value = parseWhole(text, radix);
  if (BigInt.asUintN(bits, value) === value) return BigInt.asIntN(bits, value);
  throw badFormat(
    `String value ${text} exceeds range of unsigned ${bits === 32 ? "int" : "long"}.`,
  );
}

function checkArguments(string: JavaString | null, radix: number): string {
  if (!string) throw badFormat("Cannot parse null string");
  if (isRadix(radix)) return string.text;
  const fault = radix < 2 ? "less than Character.MIN_RADIX" : "greater than Character.MAX_RADIX";
  throw badFormat(`radix ${radix} ${fault}`);
}

export function notANumber(text: string, radix = 10): JavaException {
  return badFormat(`For input string: "${text}"${radix === 10 ? "" : ` under radix ${radix}`}`);
}

export function badFormat(detail: string): JavaException {
  return new JavaException("java.lang.NumberFormatException", detail);
}
