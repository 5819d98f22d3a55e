import { expect, test } from "vitest";
import {
  INTEGER,
  oneOf,
  RATIO,
  SEQUENCE,
  SET,
} from "../../../../src/components/practice/drill/answer-forms.ts";
import { freshSeed, readSeed } from "../../../../src/components/practice/drill/seed.ts";

test("an answer reads the same however it is spelled", () => {
  for (const text of ["3 1 2", "{1,2,3}", " [2; 3; 1] ", "1..3"])
    expect(SET.read(text)).toBe("[1, 2, 3]");
  for (const text of ["[]", "{ }", "None", "∅"]) expect(SET.read(text)).toBe("[]");
  for (const text of ["4/3", "1.33", "1,333", "4 ÷ 3"]) expect(RATIO.read(text)).toBe("1.33");
  expect(INTEGER.read(" −07 ")).toBe("-7");
});

test("a sequence keeps its order, and a set its repeats", () => {
  expect(SEQUENCE.read("3 1 2")).toBe("[3, 1, 2]");
  expect(SET.read("2 1 2")).toBe("[1, 2, 2]");
});

test("an unreadable answer is refused with a reason", () => {
  const unreadable = [
    [SET, ["", ",", "1, two", "1..9999"]],
    [INTEGER, ["", "1 2", "1.5", "99999999999"]],
    [RATIO, ["", "1/0", "0/0", "half"]],
    [oneOf("true", "false"), ["", "maybe"]],
  ];
  for (const [form, texts] of unreadable) {
    for (const text of texts) expect(() => form.read(text), text).toThrow(RangeError);
  }
});

test("a bad seed gets a message and the fallback", () => {
  expect(readSeed("?seed=week-3", "1")).toEqual({ seed: "week-3", complaint: "" });
  expect(readSeed("", "1")).toEqual({ seed: "1", complaint: "" });
  expect(readSeed(`?seed=${freshSeed()}`, "1").complaint).toBe("");
  for (const bad of ["a%20b", "%E0%A4", "x".repeat(25)]) {
    expect(readSeed(`?seed=${bad}`, "1")).toEqual({
      seed: "1",
      complaint: expect.stringContaining("is not a seed"),
    });
  }
});
