import { expect, test } from "vitest";
import { readIntegers } from "../../../src/components/input/read-integers.ts";

test.each([
  ["", []],
  ["[1, 2]", [1, 2]],
  ["-5 07;12345\n−2", [-5, 7, 12345, -2]],
  ["1 .. 3, -1…-2", [1, 2, 3, -1, -2]],
  ["1\u00a0234, -1\u202f000\u202f000 2’500", [1234, -1_000_000, 2500]],
  ["1 234\u00a05", [1, 234, 5]],
  ["-2147483648", [-(2 ** 31)]],
])("%j reads as %j", (text, integers) => {
  expect(readIntegers(text, 10)).toEqual(integers);
});

test.each([
  ["1.5", "“1.5” is not an integer"],
  ["1..10,000", "Is “10,000” one number?"],
  ["1e3", "“1e3” is not an integer"],
  ["2147483648", "“2147483648” does not fit"],
  ["0..2000000000", "limit of 10"],
])("%j is refused", (text, message) => {
  expect(() => readIntegers(text, 10)).toThrow(message);
});
