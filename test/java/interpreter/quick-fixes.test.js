import { describe, expect, test } from "vitest";
import { runProgram } from "../../../src/java/interpreter/run-program.ts";
import {
  errorOf,
  expectWellWorded,
  fixed,
  inClass,
  outputOf,
  TWO_SETS,
} from "../../support/java/programs.js";

const diagnosticsOf = (source) => runProgram(TWO_SETS + source).diagnostics;

function areMended(severity, cases) {
  test.each(cases)("%s becomes %s", (source, expected) => {
    const diagnostics = diagnosticsOf(source);
    expect(diagnostics).toMatchObject([{ severity, span: { line: 2 } }]);
    expectWellWorded(diagnostics[0]);
    expect(fixed(TWO_SETS + source, diagnostics[0].quickFix)).toBe(TWO_SETS + expected);
    expect(diagnosticsOf(expected)).toEqual([]);
  });
}

function areLeftAlone(cases) {
  test.each(cases)("%s is left alone", (source) => expect(diagnosticsOf(source)).toEqual([]));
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

  test("has no quick fix where a declaration can't stand", () => {
    const [warning] = diagnosticsOf("final var u = s; if (true) u.minus(t);");
    expect(warning.message).toContain("`u` is `final`");
    expect(warning).not.toHaveProperty("quickFix");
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

describe("a set that the reader's method returns, thrown away", () => {
  const f = (body) => ` static SetOfInt f(SetOfInt a, SetOfInt b) { ${body} }`;
  const put = " static void put(SetOfInt p) { p.insert(1); }";
  const pure = f("return a.minus(b);");

  areMended("warning", [
    ...[
      pure,
      f("var r = new SetOfInt(); for (int x : a) r.insert(x); return r;"),
      f("var r = a.union(b); put(r); return r;") + put,
      f("var i = a.iterator(); return SetOfInt.of(i.next());"),
      f("return a.isEmpty() ? b : f(a.minus(a), b);"),
    ].map((methods) => [`f(s, t);${methods}`, `s = f(s, t);${methods}`]),
    [`final var u = s; f(u, t);${pure}`, `final var u = s; SetOfInt result = f(u, t);${pure}`],
    [
      "g(1); static SetOfInt g(int n) { return SetOfInt.of(n); }",
      "SetOfInt result = g(1); static SetOfInt g(int n) { return SetOfInt.of(n); }",
    ],
  ]);

  areLeftAlone(
    [
      f("a.insert(1); return a;"),
      f("var r = b; r.remove(2); return r;"),
      f("System.out.println(a); return a;"),
      f("put(a); return a;") + put,
      `${f("say(); return a;")} static void say() { System.out.println(); }`,
    ].map((methods) => `f(s, t);${methods}`),
  );

  test("is not judged while the method has a fault", () => {
    expect(diagnosticsOf(`f(s, t);${f("return c;")}`)).toMatchObject([{ severity: "error" }]);
  });
});

describe("a parameter that is assigned and never read", () => {
  const f = (body) => `static void f(SetOfInt a, SetOfInt b, String w) { ${body} }`;

  test.each([
    "a = a.minus(b);",
    "a.insert(3); a = SetOfInt.of(9);",
    "if (!a.isEmpty()) a = b;",
    "a = a.minus(b); a = a.union(b);",
    "for (int x : a) a = a.minus(SetOfInt.of(x));",
    "w = w.toUpperCase();",
  ])("%s is flagged once", (body) => {
    const diagnostics = diagnosticsOf(f(body));
    expect(diagnostics).toMatchObject([
      { severity: "warning", message: expect.stringContaining("the caller will not see it") },
    ]);
    expectWellWorded(diagnostics[0]);
  });

  areLeftAlone([
    f("a = a.minus(b); System.out.println(a);"),
    f("while (a.contains(2)) a = a.minus(b);"),
    f("var c = a; c = c.minus(b);"),
    "static SetOfInt f(SetOfInt a) { a = a.minus(a); return a; }",
    "static SetOfInt f(SetOfInt a) { return a = a.minus(a); }",
  ]);
});

describe("a set changed while a for-each walks it", () => {
  areMended(
    "warning",
    [" s.remove(x);", " { if (x > 1) s.insert(0); }", " for (int y : t) s.remove(y);"].map(
      (body) => [`for (int x : s)${body}`, `for (int x : s.union(new SetOfInt()))${body}`],
    ),
  );

  areLeftAlone([
    "for (int x : s) t.insert(x);",
    "for (int x : s) {} s.insert(1);",
    "for (int x : s) s = s.minus(SetOfInt.of(x));",
  ]);
});

describe("a method without static", () => {
  const [main, one] = ["System.out.print(one());", "int one() { return 1; }"];

  test.each([
    ["main", `private ${one}`, `private static ${one}`],
    [
      "one",
      "static int one() { return two() - 1; } int two() { return 2; }",
      "static int one() { return two() - 1; } static int two() { return 2; }",
    ],
  ])("can't be called from the static method %s of a class", (caller, methods, expected) => {
    const source = inClass(main, methods);
    const { message, quickFix } = errorOf(source);
    expect(message).toContain(`the \`static\` method \`${caller}\``);
    expect(quickFix.label).toBe("Add `static`");
    expect(fixed(source, quickFix)).toBe(inClass(main, expected));
    expect(outputOf(fixed(source, quickFix))).toBe("1");
  });

  test.each([
    ["bare", `${main} ${one}`],
    ["outside the class", `${inClass(main)}\n${one}`],
    ["called by another like it", inClass("System.out.print(1);", `${one} void f() { one(); }`)],
  ])("is allowed when %s", (_, source) => expect(outputOf(source)).toBe("1"));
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
