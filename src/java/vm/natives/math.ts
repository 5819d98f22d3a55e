import { JavaException, type Native, type Natives } from "../native.ts";
import { cos, exp, log, log10, sin, tan } from "./rounded-functions.ts";

/** JavaScript engines take these from fdlibm, which defines `StrictMath`. */
const STRICT = [
  ...["abs", "floor", "ceil", "sqrt", "cbrt", "exp", "expm1", "log", "log10", "log1p"],
  ...["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"],
] as const;

function unary(operation: (x: number) => number): Native {
  return (_, x: number) => operation(x);
}

export const STRICT_MATH = Object.fromEntries(
  STRICT.map((name) => [name, unary(Math[name].bind(Math))]),
);

export const MATH: Natives[string] = {
  ...STRICT_MATH,
  exp: unary(exp),
  log: unary(log),
  log10: unary(log10),
  sin: unary(sin),
  cos: unary(cos),
  tan: unary(tan),
  "abs(int)": (_, x: number) => Math.abs(x) | 0,
  max: (_, a: number, b: number) => Math.max(a, b),
  min: (_, a: number, b: number) => Math.min(a, b),
  pow: (_, base: number, exponent: number) => pow(base, exponent),
  atan2: (_, y: number, x: number) => Math.atan2(y, x),
  hypot: (_, x: number, y: number) => hypot(x, y),
  signum: unary(Math.sign),
  roundHalfUp: unary(Math.round),
  multiplyHigh: (_, a: bigint, b: bigint) => (a * b) >> 64n,

  floorMod(_, x: number, y: number) {
    if (y === 0) throw new JavaException("java.lang.ArithmeticException", "/ by zero");
    const remainder = (x % y) | 0;
    return remainder !== 0 && (remainder ^ y) < 0 ? remainder + y : remainder;
  },
};

/** A whole power of a whole number is worked out exactly, since engines differ in the last digit. */
function pow(base: number, exponent: number): number {
  const power = base ** exponent;
  if (Number.isSafeInteger(power) || !Number.isFinite(power)) return power;
  const isWhole = Number.isInteger(base) && Number.isInteger(exponent) && exponent > 0;
  return isWhole ? Number(BigInt(base) ** BigInt(exponent)) : power;
}

/** JavaScript's `hypot` scales its arguments, which often costs the last digit. */
function hypot(x: number, y: number): number {
  const length = Math.sqrt(x * x + y * y);
  return length > 1e-150 && length < 1e150 ? length : Math.hypot(x, y);
}
