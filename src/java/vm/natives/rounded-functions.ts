// For these functions the JDK nearly always gives the nearest double, while JavaScript's last digit
// is often another: `Math.log(3)` is one case. So they are worked out with more digits, and rounded.
import { add, divide, type DoubleDouble, multiply, widen } from "./double-double.ts";

const LN2 = { high: Math.LN2, low: 2.3190468138462996e-17 };
const LN10 = { high: Math.LN10, low: -2.1707562233822494e-16 };
const HALF_PI_PARTS = [Math.PI / 2, 6.123233995736766e-17, -1.4973849048591698e-33];
const ONE = widen(1);

// Past these, there are too few digits to spare, and JavaScript's answer is used.
const LARGEST_POWER = 600;
const LARGEST_ANGLE = 1e6;

/** After a term that is this much smaller than the sum, plain doubles have digits enough. */
const SMALL = 1e-3;

export function exp(x: number): number {
  return Math.abs(x) < LARGEST_POWER ? exponential(x).high : Math.exp(x);
}

export function log(x: number): number {
  return logarithm(x)?.high ?? Math.log(x);
}

export function log10(x: number): number {
  const natural = logarithm(x);
  return natural ? divide(natural, LN10).high : Math.log10(x);
}

export function sin(x: number): number {
  return isModerate(x) ? sine(x, 0).high : Math.sin(x);
}

export function cos(x: number): number {
  return isModerate(x) ? sine(x, 1).high : Math.cos(x);
}

export function tan(x: number): number {
  return isModerate(x) ? divide(sine(x, 0), sine(x, 1)).high : Math.tan(x);
}

function isModerate(angle: number): boolean {
  return Math.abs(angle) > 1e-10 && Math.abs(angle) < LARGEST_ANGLE;
}

function exponential(x: number): DoubleDouble {
  const doublings = Math.round(x / Math.LN2);
  const rest = add(widen(x), multiply(LN2, widen(-doublings)));
  return multiply(
    taylor(ONE, rest, (n) => n),
    widen(2 ** doublings),
  );
}

/** One step of Newton's method, from JavaScript's answer. */
function logarithm(x: number): DoubleDouble | undefined {
  const guess = Math.log(x);
  if (!(Math.abs(guess) < LARGEST_POWER)) return undefined;
  return add(widen(guess), add(multiply(widen(x), exponential(-guess)), widen(-1)));
}

/** The sine of an angle that is some quarter turns past `x`. */
function sine(x: number, quarterTurns: number): DoubleDouble {
  const turned = Math.round(x / (Math.PI / 2));
  // The parts are taken away one at a time, since near a multiple of π almost all the digits cancel.
  let rest = widen(x);
  for (const part of HALF_PI_PARTS) rest = add(rest, multiply(widen(part), widen(-turned)));
  const quadrant = (turned + quarterTurns) & 3;
  const square = multiply(rest, rest);
  const value =
    quadrant % 2 === 0
      ? taylor(rest, square, (n) => -2 * n * (2 * n + 1))
      : taylor(ONE, square, (n) => -2 * n * (2 * n - 1));
  return multiply(value, widen(quadrant < 2 ? 1 : -1));
}

/** Sums a series whose nth term is the one before it, times `factor`, over `divisor(n)`. */
function taylor(first: DoubleDouble, factor: DoubleDouble, divisor: (n: number) => number) {
  let sum = first;
  let term = first;
  let n = 1;
  while (Math.abs(term.high) > Math.abs(sum.high) * SMALL) {
    term = divide(multiply(term, factor), widen(divisor(n++)));
    sum = add(sum, term);
  }
  let tail = 0;
  for (let small = term.high; tail + small !== tail; tail += small)
    small *= factor.high / divisor(n++);
  return add(sum, widen(tail));
}
