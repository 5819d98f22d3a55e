import { describe, expect, test } from "vitest";
import { runProgram } from "../../../src/engine/java/run-program.ts";
import { mended, TWO_SETS } from "../../support/java/programs.js";

const diagnosticsOf = (source) => runProgram(TWO_SETS + source).diagnostics;

function areMended(severity, cases) {
  test.each(cases)("%s becomes %s", (source, expected) => {
    const diagnostics = diagnosticsOf(source);
    expect(diagnostics).toMatchObject([{ severity, span: { line: 2 } }]);
    expect(mended(TWO_SETS + source, diagnostics[0].mend)).toBe(TWO_SETS + expected);
    expect(diagnosticsOf(expected)).toEqual([]);
  });
}

describe("a generator whose result is thrown away", () => {
  areMended("warning", [
    ["s.minus(t);", "s = s.minus(t);"],
    ["t.union(s).intersection(s);", "t = t.union(s).intersection(s);"],
    ["if (true) s.union(t);", "if (true) s = s.union(t);"],
    ["final var u = s; u.minus(t);", "final var u = s; SetOfInt result = u.minus(t);"],
    [
      "int result; SetOfInt.of(1).minus(t);",
      "int result; SetOfInt result2 = SetOfInt.of(1).minus(t);",
    ],
    ['var w = "a"; w.toUpperCase();', 'var w = "a"; w = w.toUpperCase();'],
  ]);

  test("has no mend where a declaration can't stand", () => {
    const [warning] = diagnosticsOf("final var u = s; if (true) u.minus(t);");
    expect(warning.message).toContain("u is final");
    expect(warning).not.toHaveProperty("mend");
  });

  test("is to be returned, if the receiver is a parameter", () => {
    expect(diagnosticsOf("static void f(SetOfInt p) { p.minus(p); }")[0].message).toContain(
      "return it",
    );
  });

  test("is flagged when only a mutator follows it", () => {
    expect(diagnosticsOf("s.union(t).insert(4);")[0].message).toContain("changes only the new set");
  });

  test("is flagged once, however often it runs, and stops nothing", () => {
    const { diagnostics, steps } = runProgram(`${TWO_SETS}for (int x : s) s.minus(t);\nint n;`);
    expect(diagnostics).toHaveLength(1);
    expect(steps.at(-1).kind).toBe("declare");
  });
});

describe("sets compared by reference", () => {
  areMended("warning", [
    ["if (s == t) {}", "if (s.equals(t)) {}"],
    ["var b = s.minus(t) != (t);", "var b = !s.minus(t).equals(t);"],
  ]);

  test("are not flagged against null", () => {
    expect(diagnosticsOf("var b = s == null || null != t;")).toEqual([]);
  });
});

describe("a mutator's result", () => {
  areMended("error", [
    ["s = s.insert(3);", "s.insert(3);"],
    ["SetOfInt u = s.remove(1);", "s.remove(1);"],
  ]);
});

describe("other slips", () => {
  areMended("error", [
    ["s.insert(3) // three\nint n;", "s.insert(3); // three\nint n;"],
    ["import java.util.*\nint n;", "import java.util.*;\nint n;"],
    ["s.insert(s.size(;", "s.insert(s.size());"],
    ["if (s.isEmpty() {}", "if (s.isEmpty()) {}"],
    ["s.insert(3));", "s.insert(3);"],
    ["}", ""],
    ["# note", "// note"],
    ["if (true and false) {}", "if (true && false) {}"],
    ["if (1 ≤ 2) {}", "if (1 <= 2) {}"],
    ["if (true) {} elif (true) {}", "if (true) {} else if (true) {}"],
    ["int n = 09;", "int n = 9;"],
    ["int n = 9L;", "int n = 9;"],
    ["var w = ‘hi’;", 'var w = "hi";'],
    ["s = s - t;", "s = s.minus(t);"],
    ["s = s & t;", "s = s.intersection(t);"],
    ["s += t;", "s = s.union(t);"],
    ["s -= 1;", "s.remove(1);"],
    ["s.minus = t;", "s = s.minus(t);"],
    ["s.insert = 4;", "s.insert(4);"],
    ["s == t;", "s = t;"],
    ["int n = 1; if (n = 2) {}", "int n = 1; if (n == 2) {}"],
    ["if (3 % 2 = 1) {}", "if (3 % 2 == 1) {}"],
    ['if ("a" == "b") {}', 'if ("a".equals("b")) {}'],
    [
      "var b = s.iterator().next() != t.iterator().next();",
      "var b = !s.iterator().next().equals(t.iterator().next());",
    ],
    ["SetOfInt s = t;", "s = t;"],
    ["s = SetOfInt();", "s = new SetOfInt();"],
    ["s = new SetOfInt;", "s = new SetOfInt();"],
    ["s = new SetOfInt(1, 2);", "s = SetOfInt.of(1, 2);"],
    ["s = new SetOfInt.of(1);", "s = SetOfInt.of(1);"],
    ["int n = s.size;", "int n = s.size();"],
    ["int n = s.length;", "int n = s.size();"],
    ["Iterator it = s.iterator();", "Iterator<Integer> it = s.iterator();"],
  ]);
});

describe("an unknown name suggests the nearest", () => {
  areMended("error", [
    ["int total = 0; totla++;", "int total = 0; total++;"],
    ["S.insert(1);", "s.insert(1);"],
    ["var b = True;", "var b = true;"],
    ["s = None;", "s = null;"],
    ["s = s.unoin(t);", "s = s.union(t);"],
    ["s.add(1);", "s.insert(1);"],
    ["s = SetofInt.of(1);", "s = SetOfInt.of(1);"],
    ["SetOfInts u;", "SetOfInt u;"],
    ["bool b;", "boolean b;"],
    ["println(1);", "System.out.println(1);"],
    ["system.out.println(1);", "System.out.println(1);"],
    ["sumof(); static void sumOf() {}", "sumOf(); static void sumOf() {}"],
  ]);
});
