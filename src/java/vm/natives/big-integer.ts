import { JavaException, type Native, type NativeContext, type Natives } from "../native.ts";
import type { HostState, JavaObject, JavaString } from "../values.ts";
import { isRadix } from "./character.ts";
import { badFormat, inRadix, parseWhole } from "./integers.ts";

/** Ten million digits. A native method cannot be paused, and past this one would take too long. */
const MOST_BITS = 2 ** 25;

class Whole implements HostState {
  readonly value: bigint;
  readonly bytes: number;

  constructor(value: bigint) {
    this.value = value;
    this.bytes = Math.ceil(bitLengthOf(value) / 8);
  }

  toString(): string {
    return String(this.value);
  }
}

function valueOf({ host }: JavaObject): bigint {
  return host instanceof Whole ? host.value : 0n;
}

function store(context: NativeContext, object: JavaObject, value: bigint): JavaObject {
  const whole = new Whole(value);
  requireRoom(whole.bytes * 8);
  context.spend(whole.bytes >> 2);
  context.setHost(object, whole, whole.bytes);
  return object;
}

function make(context: NativeContext, value: bigint): JavaObject {
  return store(context, context.newObject(context.classNamed("java.math.BigInteger")), value);
}

function binary(operation: (a: bigint, b: bigint) => bigint): Native {
  return (context, a: JavaObject, b: JavaObject) =>
    make(context, operation(valueOf(a), valueOf(b)));
}

export const BIG_INTEGER: Natives[string] = {
  valueOf: (context: NativeContext, value: bigint) => make(context, value),

  parse(context, self: JavaObject, { text }: JavaString, radix: number) {
    if (!isRadix(radix)) throw badFormat("Radix out of range");
    if (/.[-+]/.test(text)) throw badFormat("Illegal embedded sign character");
    const digits = text.replace(/^[-+]/, "");
    if (digits === "") throw badFormat("Zero length BigInteger");
    const magnitude = parseWhole(digits, radix);
    store(context, self, text.startsWith("-") ? -magnitude : magnitude);
  },

  add: binary((a, b) => a + b),
  subtract: binary((a, b) => a - b),
  multiply: binary((a, b) => {
    requireRoom(bitLengthOf(a) + bitLengthOf(b));
    return a * b;
  }),
  divide: binary((a, b) => a / divisor(b)),
  remainder: binary((a, b) => a % divisor(b)),
  and: binary((a, b) => a & b),
  or: binary((a, b) => a | b),
  xor: binary((a, b) => a ^ b),
  gcd: binary(gcd),

  shiftLeft(context, self: JavaObject, distance: number) {
    const value = valueOf(self);
    if (value !== 0n) requireRoom(bitLengthOf(value) + distance);
    return make(context, value << BigInt(distance));
  },

  pow(context, self: JavaObject, exponent: number) {
    if (exponent < 0) throw arithmetic("Negative exponent");
    const base = valueOf(self);
    requireRoom((bitLengthOf(base) - 1) * exponent);
    return make(context, base ** BigInt(exponent));
  },

  powerWithin: (context, base: JavaObject, exponent: JavaObject, modulus: JavaObject) =>
    make(context, modPow(valueOf(base), valueOf(exponent), valueOf(modulus))),

  compareTo(_, self: JavaObject, other: JavaObject) {
    const [a, b] = [valueOf(self), valueOf(other)];
    return a < b ? -1 : a > b ? 1 : 0;
  },

  bitLength: (_, self: JavaObject) => bitLengthOf(valueOf(self)),
  longValue: (_, self: JavaObject) => BigInt.asIntN(64, valueOf(self)),
  doubleValue: (_, self: JavaObject) => Number(valueOf(self)),
  "toString(int)": (_, self: JavaObject, radix: number) => inRadix(valueOf(self), radix),
};

function bitLengthOf(value: bigint): number {
  const hex = (value < 0n ? ~value : value).toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(parseInt(hex.charAt(0), 16));
}

function gcd(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function modPow(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n % modulus;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % modulus;
    if (bit === "1") result = (result * base) % modulus;
  }
  return result;
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw arithmetic("BigInteger divide by zero");
  return value;
}

function requireRoom(bits: number): void {
  if (bits > MOST_BITS) throw arithmetic("BigInteger would overflow supported range");
}

function arithmetic(detail: string): JavaException {
  return new JavaException("java.lang.ArithmeticException", detail);
}
