import { expect, test } from "vitest";
import { FORMAT_SPECIFIER } from "../../../../src/java/vm/natives/format-specifier.ts";

const context = { reserve() {} };

test.each([
  [2, "f", 1.005, "1.01"],
  [0, "f", 0.5, "1"],
  [0, "f", 2.5, "3"],
  [2, "f", 0.005, "0.01"],
  [2, "f", 0.0009, "0.00"],
  [1, "f", 99.96, "100.0"],
  [20, "f", 0.1, "0.10000000000000000000"],
  [1, "f", 1e21, "1000000000000000000000.0"],
  [3, "f", 0, "0.000"],
  [2, "e", 9.999, "1.00e+01"],
  [0, "e", 0.00025, "3e-04"],
  [1, "e", 0, "0.0e+00"],
  [3, "g", 0.0001234, "0.000123"],
  [3, "g", 999.5, "1.00e+03"],
])("%%.%i%s writes %s as %s", (precision, conversion, value, text) => {
  expect(FORMAT_SPECIFIER.digitsOf(context, value, conversion.charCodeAt(0), precision)).toBe(text);
});
