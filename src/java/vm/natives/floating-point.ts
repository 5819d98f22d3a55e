import type { Natives } from "../native.ts";
import type { JavaString } from "../values.ts";
import { badFormat, notANumber } from "./integers.ts";
import { trim } from "./string.ts";

const DECIMAL = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)[fd]?$/i;
const HEXADECIMAL = /^([-+]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([-+]?\d+)[fd]?$/i;

const bytes = new DataView(new ArrayBuffer(8));

export const DOUBLE: Natives[string] = {
  compare: (_, a: number, b: number) => compare(a, b),
  parseDouble: (_, { text }: JavaString) => parse(trim(text)),

  doubleToLongBits(_, value: number) {
    if (Number.isNaN(value)) return 0x7ff8n << 48n;
    bytes.setFloat64(0, value);
    return bytes.getBigInt64(0);
  },

  longBitsToDouble(_, bits: bigint) {
    bytes.setBigInt64(0, bits);
    return bytes.getFloat64(0);
  },
};

export const FLOAT: Natives[string] = {
  compare: (_, a: number, b: number) => compare(a, b),
  parseFloat: (_, { text }: JavaString) => Math.fround(parse(trim(text))),

  floatToIntBits(_, value: number) {
    if (Number.isNaN(value)) return 0x7fc0 << 16;
    bytes.setFloat32(0, value);
    return bytes.getInt32(0);
  },

  intBitsToFloat(_, bits: number) {
    bytes.setInt32(0, bits);
    return bytes.getFloat32(0);
  },
};

/** A total order, with -0.0 before 0.0 and NaN last. */
function compare(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(b) || Object.is(a, -0) ? -1 : 1;
}

function parse(text: string): number {
  const decimal = DECIMAL.exec(text);
  if (decimal) return Number(decimal[1]);
  if (/^[-+]?(NaN|Infinity)$/.test(text)) return Number(text);
  const [, sign, whole = "", fraction = "", power] = HEXADECIMAL.exec(text) ?? [];
  if (power !== undefined) {
    const significand = Number(`0x${whole}${fraction}`) / 16 ** fraction.length;
    return (sign === "-" ? -significand : significand) * 2 ** Number(power);
  }
  if (text === "") throw badFormat("empty String");
  throw /^[-+]?\d*\.\d*\./.test(text) ? badFormat("multiple points") : notANumber(text);
}
