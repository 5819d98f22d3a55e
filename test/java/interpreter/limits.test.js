import { expect, test } from "vitest";
import { LIMITS } from "../../../src/engine/limits.ts";
import { errorOf, runCleanly } from "../../support/java/programs.js";

test("an endless loop stops at the step limit, and is blamed on its own line", () => {
  const { message, line, steps } = errorOf("int n = 0;\nwhile (n >= 0) {\n  n++;\n}");
  expect(message).toContain("10,000 steps, so it may be endless");
  expect(line).toBe(2);
  expect(steps.findIndex(({ kind }) => kind === "fail")).toBe(LIMITS.programSteps);
});

test("of two nested loops, the endless one is blamed", () => {
  const [endless, finite] = ["while (true)\n", "for (int i = 0; i < 500; i++)\n"];
  expect(errorOf(`${endless}${finite};`).line).toBe(1);
  expect(errorOf(`${finite}${endless};`).line).toBe(2);
});

test("a loop that makes no step still ends", () => {
  expect(errorOf("int n;\nfor (;;) {}")).toMatchObject({
    line: 2,
    message: expect.stringContaining("1,000,000 operations"),
  });
});

test("a long run without a loop is not called endless", () => {
  const fibonacci = "static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); } f(50);";
  expect(errorOf(fibonacci).message).toMatch(/^The program reached/);
});

test.each([
  ["plain", "f()"],
  ["deep inside an expression", `${"Math.abs(".repeat(90)}f()${")".repeat(90)}`],
])("endless recursion, %s, asks for a base case", (_, call) => {
  expect(errorOf(`f(); static int f() { return ${call}; }`).message).toContain(
    "`f` has a base case",
  );
});

test.each([
  "SetOfInt.range(Integer.MIN_VALUE, Integer.MAX_VALUE);",
  "SetOfInt.range(1, 1000).insert(0);",
  "var s = SetOfInt.range(1, 1000).union(SetOfInt.of(0));",
])("a set has at most 1,000 members: %s", (source) => {
  expect(errorOf(source).message).toContain("at most 1,000 members");
});

test("a set that grows past the limit is not told to be smaller", () => {
  const { message } = errorOf("var s = SetOfInt.of(1); for (int x : s) s.insert(x + 1);");
  expect(message).toMatch(/This `insert` goes past that.*check that the loop ends/);
  expect(message).not.toContain("smaller");
});

test("a full set may be united with itself and given a member that it has", () => {
  runCleanly("var s = SetOfInt.range(1, 1000); s = s.union(s); s.insert(5);");
});

test.each([
  ["a string", 'var w = "ab"; while (true) w += w;', "at most 20,000 characters"],
  [
    "the output",
    "var s = SetOfInt.range(1, 999); while (true) System.out.println(s);",
    "100,000 characters of output",
  ],
  ["the source", ";".repeat(20_001), "at most 20,000 characters"],
  ["nesting", `int n = ${"(".repeat(3000)}1${")".repeat(3000)};`, "200 levels"],
  ["a chain of operators", `int n = ${"1 + ".repeat(3000)}1;`, "200 levels"],
  ["a run of braces", "{".repeat(10_000), "200 levels"],
])("the limit on %s is named", (_, source, words) => {
  expect(errorOf(source).message).toContain(words);
});
