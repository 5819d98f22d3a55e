// Arithmetic with about 32 digits, on the sum of a double and its rounding error.

export interface DoubleDouble {
  /** The nearest double. */
  readonly high: number;
  readonly low: number;
}

export function widen(high: number): DoubleDouble {
  return { high, low: 0 };
}

export function add(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const sum = a.high + b.high;
  const added = sum - a.high;
  return normalize(sum, a.high - (sum - added) + (b.high - added) + a.low + b.low);
}

export function multiply(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const product = a.high * b.high;
  return normalize(product, errorOfProduct(a.high, b.high) + a.high * b.low + a.low * b.high);
}

export function divide(a: DoubleDouble, b: DoubleDouble): DoubleDouble {
  const quotient = a.high / b.high;
  return normalize(quotient, add(a, multiply(b, widen(-quotient))).high / b.high);
}

function normalize(large: number, small: number): DoubleDouble {
  const high = large + small;
  return { high, low: small - (high - large) };
}

/** Dekker's method: the halves of two doubles multiply with no rounding. */
function errorOfProduct(a: number, b: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

function upperHalf(x: number): number {
  const shifted = x * (2 ** 27 + 1);
  return shifted - (shifted - x);
}
