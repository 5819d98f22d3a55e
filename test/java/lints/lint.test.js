import { describe, expect, test } from "vitest";
import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { expectWellWorded, fixed } from "../../support/java/diagnostics.js";

const compiler = await loadCompiler();
const TWO_SETS = "import java.util.*; SetOfInt s = SetOfInt.of(1, 2), t = SetOfInt.of(2, 3);\n";

const compile = (text) => compiler.compile([{ path: "Main.java", text }]).diagnostics;

function areFlagged(cases) {
  test.each(cases)("%s: %s", (source, words) => {
    const diagnostics = compile(TWO_SETS + source);
    expect(diagnostics).toMatchObject([
      { severity: "warning", span: { line: 2 }, message: expect.stringContaining(words) },
    ]);
    expect(diagnostics[0]).not.toHaveProperty("quickFix");
    expectWellWorded(diagnostics[0]);
  });
}

function areMended(cases) {
  test.each(cases)("%s becomes %s", (source, expected) => {
    const diagnostics = compile(TWO_SETS + source);
    expect(diagnostics).toMatchObject([{ severity: "warning", span: { line: 2 } }]);
    expectWellWorded(diagnostics[0]);
    expect(fixed(TWO_SETS + source, diagnostics[0].quickFix)).toBe(TWO_SETS + expected);
    expect(compile(TWO_SETS + expected)).toEqual([]);
  });
}

function areLeftAlone(cases) {
  test.each(cases)("%s is left alone", (source) => expect(compile(TWO_SETS + source)).toEqual([]));
}

describe("a generator whose result is thrown away", () => {
  areMended([
    ["s.minus(t);", "s = s.minus(t);"],
    ["t.union(s).intersection(s);", "t = t.union(s).intersection(s);"],
    ["if (true) s.union(t);", "if (true) s = s.union(t);"],
    ["final var u = s; u.minus(t);", "final var u = s; SetOfInt result = u.minus(t);"],
    [
      "int result; SetOfInt.of(1).minus(t);",
      "int result; SetOfInt result2 = SetOfInt.of(1).minus(t);",
    ],
    ['var w = "a"; w.toUpperCase();', 'var w = "a"; w = w.toUpperCase();'],
    [
      "class A { String w; void f() { this.w.trim(); } }",
      "class A { String w; void f() { this.w = this.w.trim(); } }",
    ],
  ]);
  areFlagged([
    ["final var u = s; if (true) u.minus(t);", "`u` is `final`"],
    ["final var u = s; for (int x : t) u.minus(t);", "`u` is `final`"],
    ["s.union(t).insert(4);", "changes only the new set"],
  ]);
  areLeftAlone(['new StringBuilder().append("a");']);
});

describe("a set that the reader's method returns, thrown away", () => {
  const f = (body) => ` static SetOfInt f(SetOfInt a, SetOfInt b) { ${body} }`;
  const put = " static void put(SetOfInt p) { p.insert(1); }";

  areMended(
    [
      f("return a.minus(b);"),
      f("var r = new SetOfInt(); for (int x : a) r.insert(x); return r;"),
      f("var r = a.union(b); put(r); return r;") + put,
      f("var i = a.iterator(); return SetOfInt.of(i.next());"),
      f("return a.isEmpty() ? b : f(a.minus(a), b);"),
    ].map((methods) => [`f(s, t);${methods}`, `s = f(s, t);${methods}`]),
  );
  areLeftAlone(
    [
      f("a.insert(1); return a;"),
      f("var r = b; r.remove(2); return r;"),
      f("System.out.println(a); return a;"),
      f("put(a); return a;") + put,
      `${f("calls++; return a;")} static int calls;`,
      `${f("say(); return a;")} static void say() { System.out.println(); }`,
    ].map((methods) => `f(s, t);${methods}`),
  );
});

describe("a parameter that is assigned and never read", () => {
  const f = (body) => `f(s, t, 1); static void f(SetOfInt a, SetOfInt b, int n) { ${body} }`;

  areFlagged(
    [
      "a = a.minus(b);",
      "if (!a.isEmpty()) a = b;",
      "a = a.minus(b); a = a.union(b);",
      "for (int x : a) a = a.minus(SetOfInt.of(x));",
      "n = a.size();",
    ].map((body) => [f(body), "the caller will not see it"]),
  );
  areLeftAlone([
    f("a = a.minus(b); System.out.println(a);"),
    f("while (a.contains(2)) a = a.minus(b);"),
    f("var c = a; c = c.minus(b);"),
    "record R(int x) { R { x = Math.abs(x); } }",
  ]);
});

describe("a collection changed while a for-each walks it", () => {
  const overList = (body) => `var list = new ArrayList<String>(); for (var w : list) { ${body} }`;

  areMended(
    [" s.remove(x);", " for (int y : t) s.insert(y);"].map((body) => [
      `for (int x : s)${body}`,
      `for (int x : s.union(new SetOfInt()))${body}`,
    ]),
  );
  areFlagged([[overList("list.remove(w);"), "ConcurrentModificationException"]]);
  areLeftAlone([
    "for (int x : s) t.insert(x);",
    "for (int x : s) s = s.minus(SetOfInt.of(x));",
    overList("list.remove(w); break;"),
  ]);
});

describe("values compared by reference", () => {
  areMended([
    ["if (s == t) {}", "if (s.equals(t)) {}"],
    ["var b = s.minus(t) != (t);", "var b = !s.minus(t).equals(t);"],
    ['var b = s + "" == "[]";', 'var b = (s + "").equals("[]");'],
    [
      "var i = s.iterator(); var b = i.next() == i.next();",
      "var i = s.iterator(); var b = i.next().equals(i.next());",
    ],
  ]);
  areLeftAlone([
    "var b = s == null || null != t;",
    "Integer n = 1; var b = n == 1;",
    "static final String GONE = new String(); var b = s.toString() == GONE;",
  ]);
});

describe("a method that nothing calls", () => {
  areFlagged([
    ["static void f() {}", "Nothing calls `f`"],
    ["static void f() { f(); }", "Nothing calls `f`"],
    ["class A { private void f() {} }", "Nothing calls `f`"],
  ]);
  areLeftAlone(["Runnable r = Main::f; static void f() {}", "class A { static void f() {} }"]);
});
