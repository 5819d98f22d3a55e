// Floating-point numbers as JDK 17 prints them, which is not always with the fewest digits.

/** A positive number or zero, as d.ddd × 10^exponent. */
export interface Decimal {
  digits: string;
  exponent: number;
}

interface Format {
  /** How many bits of a number it keeps. */
  precision: number;
  /** The power of two that is its least positive number. */
  leastPower: number;
}

export const DOUBLE_FORMAT: Format = { precision: 53, leastPower: -1074 };
const FLOAT_FORMAT: Format = { precision: 24, leastPower: -149 };

export function doubleToString(value: number): string {
  return write(value, DOUBLE_FORMAT);
}

export function floatToString(value: number): string {
  return write(value, FLOAT_FORMAT);
}

function write(value: number, format: Format): string {
  if (!Number.isFinite(value)) return String(value);
  if (value < 0 || Object.is(value, -0)) return `-${write(-value, format)}`;
  if (Number.isInteger(value) && value < 1e7) return `${value}.0`;
  const { digits, exponent } = toDecimal(value, format);
  if (exponent < -3 || exponent >= 7) return `${withPoint(digits, 1)}E${exponent}`;
  return exponent < 0 ? `0.${"0".repeat(-exponent - 1)}${digits}` : withPoint(digits, exponent + 1);
}

function withPoint(digits: string, place: number): string {
  return `${digits.slice(0, place)}.${digits.slice(place) || "0"}`;
}

/** The digits that Java prints for a finite number that is not negative. */
export function toDecimal(value: number, format: Format): Decimal {
  const isOrdinary = format === DOUBLE_FORMAT && value >= 1e-3 && value < 2 ** 53;
  if (isOrdinary || value === 0) return shortestDigits(value);
  const gapPower = Math.max(powerOfTwoIn(value) - format.precision + 1, format.leastPower);
  const fitsLong = Number.isInteger(value) && value < 2 ** 63;
  return fitsLong ? wholeDigits(value, gapPower) : digitsWithinGap(value, gapPower);
}

function shortestDigits(value: number): Decimal {
  const [digits = "", exponent] = value.toExponential().split("e");
  return { digits: digits.replace(".", ""), exponent: Number(exponent) };
}

function powerOfTwoIn(value: number): number {
  const power = Math.floor(Math.log2(value));
  return 2 ** power > value ? power - 1 : power;
}

/** A whole number is printed in full, less any digits that are under a quarter of the gap. */
function wholeDigits(value: number, gapPower: number): Decimal {
  const dropped = Math.max(0, Math.floor((gapPower - 2) * Math.log10(2)));
  const unit = 10n ** BigInt(dropped);
  return scaled((BigInt(value) + unit / 2n) / unit, dropped);
}

/** Takes digits until they are nearer to the value than to its neighbours, 2^gapPower away. */
function digitsWithinGap(value: number, gapPower: number): Decimal {
  const significand = BigInt(value / 2 ** gapPower);
  const isPowerOfTwo = (significand & (significand - 1n)) === 0n;
  let { exponent } = shortestDigits(value);
  // The value is rest ÷ unit × 10^exponent, and the margin is on the same scale as the rest.
  const quarterGap = scale(gapPower - 2, -exponent);
  const unit = scale(2 - gapPower, exponent);
  let rest = 4n * significand * quarterGap;
  let margin = isPowerOfTwo ? quarterGap : 2n * quarterGap;
  const fewest = exponent < -3 || exponent >= 8 ? 10n : 1n;

  for (let taken = 0n; ; exponent--, rest *= 10n, margin *= 10n) {
    taken = taken * 10n + rest / unit;
    rest %= unit;
    const canRoundDown = rest < margin;
    const canRoundUp = rest + margin > unit;
    if (taken + BigInt(canRoundUp) < fewest || !(canRoundDown || canRoundUp)) continue;
    const isNearerUp = 2n * rest + (taken & 1n) > unit;
    return scaled(canRoundUp && (isNearerUp || !canRoundDown) ? taken + 1n : taken, exponent);
  }
}

/** 2^twos × 10^tens, where a negative power counts as 0. */
function scale(twos: number, tens: number): bigint {
  return (10n ** BigInt(Math.max(tens, 0))) << BigInt(Math.max(twos, 0));
}

function scaled(whole: bigint, tens: number): Decimal {
  const digits = String(whole);
  return { digits: digits.replace(/0+$/, ""), exponent: digits.length - 1 + tens };
}
