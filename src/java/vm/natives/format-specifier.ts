// `printf` rounds the digits that `toString` would print, half up, and not the exact binary value.
import { type Decimal, DOUBLE_FORMAT, toDecimal } from "../../number-text.ts";
import type { Natives } from "../native.ts";

export const FORMAT_SPECIFIER: Natives[string] = {
  digitsOf(context, magnitude: number, conversion: number, precision: number) {
    context.reserve(precision);
    const decimal = toDecimal(magnitude, DOUBLE_FORMAT);
    switch (String.fromCharCode(conversion)) {
      case "f":
        return fixed(decimal, precision);
      case "e":
        return scientific(decimal, precision);
      default:
        return general(decimal, Math.max(precision, 1));
    }
  },
};

function fixed(decimal: Decimal, places: number): string {
  const { digits, exponent } = round(decimal, decimal.exponent + 1 + places);
  const wholeDigits = Math.max(exponent + 1, 1);
  const all = ("0".repeat(Math.max(-exponent, 0)) + digits).padEnd(wholeDigits + places, "0");
  return places === 0 ? all : `${all.slice(0, wholeDigits)}.${all.slice(wholeDigits)}`;
}

function scientific(decimal: Decimal, places: number): string {
  const { digits, exponent } = round(decimal, places + 1);
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${fixed({ digits, exponent: 0 }, places)}e${exponent < 0 ? "-" : "+"}${power}`;
}

function general(decimal: Decimal, significant: number): string {
  const rounded = round(decimal, significant);
  return rounded.exponent < -4 || rounded.exponent >= significant
    ? scientific(rounded, significant - 1)
    : fixed(rounded, significant - 1 - rounded.exponent);
}

/** Keeps at most `count` digits. */
function round({ digits, exponent }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, exponent };
  const kept =
    BigInt(digits.slice(0, Math.max(count, 0))) + (digits.charAt(count) >= "5" ? 1n : 0n);
  if (kept === 0n) return { digits: "0", exponent: 0 };
  return { digits: String(kept), exponent: exponent + String(kept).length - count };
}
