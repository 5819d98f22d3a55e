import * as fc from "fast-check";
import { expect, test } from "vitest";
import { doubleToString, floatToString } from "../../src/java/number-text.ts";

test.each([
  [0, "0.0"],
  [-0, "-0.0"],
  [100, "100.0"],
  [0.1 + 0.2, "0.30000000000000004"],
  [0.001, "0.001"],
  [0.0001, "1.0E-4"],
  [9999999.5, "9999999.5"],
  [1e7, "1.0E7"],
  [-123456789, "-1.23456789E8"],
  [Number.MAX_VALUE, "1.7976931348623157E308"],
  [NaN, "NaN"],
  [-Infinity, "-Infinity"],
])("the double %s is printed as %s", (value, text) => {
  expect(doubleToString(value)).toBe(text);
});

test.each([
  [2e23, "1.9999999999999998E23"],
  [2 ** 60, "1.15292150460684698E18"],
  [2 ** -44, "5.6843418860808015E-14"],
  [Number.MIN_VALUE, "4.9E-324"],
])("the double %s has more digits than it needs, as in JDK 17", (value, text) => {
  expect(doubleToString(value)).toBe(text);
});

test.each([
  [0.1, "0.1"],
  [1 / 3, "0.33333334"],
  [16777216, "1.6777216E7"],
  [3.4028235e38, "3.4028235E38"],
  [1.4e-45, "1.4E-45"],
])("the float nearest to %s is printed as %s", (value, text) => {
  expect(floatToString(Math.fround(value))).toBe(text);
});

test("what is printed reads back as the same number", async () => {
  await fc.assert(
    fc.property(fc.double(), fc.float(), (double, float) => {
      expect(Number(doubleToString(double))).toBe(double);
      expect(Math.fround(Number(floatToString(float)))).toBe(float);
    }),
    { seed: 15, numRuns: 1000 },
  );
});
