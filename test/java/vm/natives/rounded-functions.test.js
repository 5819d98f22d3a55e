import { expect, test } from "vitest";
import {
  cos,
  exp,
  log,
  log10,
  sin,
  tan,
} from "../../../../src/java/vm/natives/rounded-functions.ts";

test("the last digit is the JDK's where JavaScript's is another", () => {
  expect(log(3)).toBe(1.0986122886681098);
  expect(log10(11)).toBe(1.0413926851582251);
  expect(exp(19)).toBe(178482300.96318725);
  expect(sin(-24)).toBe(0.9055783620066239);
  expect(tan(-15)).toBe(0.8559934009085187);
});

test("no digits are lost near a multiple of a quarter turn", () => {
  expect(sin(Math.PI)).toBe(1.2246467991473532e-16);
  expect(cos(Math.PI / 2)).toBe(6.123233995736766e-17);
});

test("the logarithm of a power of ten is whole", () => {
  for (let power = -20; power <= 20; power++) expect(log10(Number(`1e${power}`))).toBe(power);
});

test("zeros, infinities and NaN give what Java says", () => {
  expect([sin(-0), log(0), log(1), log(-1)]).toEqual([-0, -Infinity, 0, NaN]);
  expect([exp(1000), exp(-Infinity), cos(Infinity)]).toEqual([Infinity, 0, NaN]);
});
