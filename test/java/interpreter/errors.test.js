import { describe, expect, test } from "vitest";
import { errorOf, inClass, TWO_SETS } from "../../support/java/programs.js";

/** Each program stands on line 2, and must fail there after line 1 has run. */
function failOnTheirLine(cases) {
  test.each(cases)("%s: %s", (source, words) => {
    const { message, line, steps } = errorOf(TWO_SETS + source);
    expect(message.replaceAll("`", "")).toContain(words);
    expect(line).toBe(2);
    expect(steps.length).toBeGreaterThan(4);
  });
}

describe("syntax errors", () => {
  failOnTheirLine([
    ["if (true) {\ns.insert(1);", "This { is never closed"],
    ["static void f() {\nstatic void g() {}", "This { is never closed"],
    ["int x = ;", "missing after ="],
    ["s.\nint y;", "missing after ."],
    ["s.insert(1 2);", "doesn't expect 2 after 1"],
    [") int x;", "at the start of a statement"],
    ['String w = "abc;\nint y;', "This text never ends"],
    ["/* abc", "This comment never ends"],
    ["s = s ∪ t;", "Call union"],
    ["if s.isEmpty() {}", "needs parentheses"],
    ["while (true)", "Nothing follows this condition"],
    ["if (true); {} else {}", "This else has no if"],
    ["for x in s {}", "for (int x : set)"],
    ["s = {1, 2};", "no set literals"],
    ["SetOfInt u = {1};", "no set literals"],
    ["s.minus = ", "minus is a method"],
    ["s.minus t;", "minus is a method"],
    ["s = s minus t;", "minus is a method"],
    ["s.size() = 3;", "can change only a variable"],
    ["if (true) int x = 1;", "Put braces round it"],
    ["int x = 2147483648;", "too large for an int"],
    [String.raw`String w = "\q";`, "means nothing in a string"],
    ["int _ = 1;", "Java reserves _"],
    ["int goto = 1;", "Java reserves goto"],
    ["final final int x = 1;", "final is written twice"],
    ["for (static int x : s) {}", "static can't be said of a local variable"],
    ["void x;", "void can't stand here"],
    ["public class A\nint x;", "Put a { after its name"],
    ["static f() {}", "needs a return type"],
    ["static int f(a) { return 1; }", "each parameter has a type"],
    ["static void f();", "needs a body in braces"],
  ]);
});

describe("names and types", () => {
  failOnTheirLine([
    ["u = s;", "no variable called u. Declare it"],
    ["{ int n; } n = 1;", "ended with that block"],
    ["static void f() { s.size(); }", "Pass it as a parameter"],
    ["for (int t = 0; ; ) {}", "t is already declared, on line 1"],
    ["static void f(int a, int a) {}", "a is already declared"],
    ["static void f() {} static void f() {}", "already a method f()"],
    ["Widget w;", "no type called Widget"],
    ["frob();", "no method called frob"],
    ["s.clear();", "It has union"],
    ["SetOfInt.size();", "called on a particular set"],
    ["union(s, t);", "called on a particular set"],
    ["s.union;", "needs parentheses"],
    ["int n = 1; n.size();", "an int, not an object"],
    ["int n = s;", "n is an int, but this is a SetOfInt"],
    ["s = 1;", "SetOfInt.of(…)"],
    ["int n = null;", "can be null"],
    ["String w = 1;", "To make text of it"],
    ['int n = 1; n += "a";', "makes a String"],
    ["var v;", "v is given none"],
    ["var v = null;", "null has no type"],
    ["var a = 1, b = 2;", "one variable at a time"],
    ["if (s) {}", "must be true or false"],
    ["boolean b = !1;", "! works on a boolean"],
    ["s++;", "++ works on an int"],
    ["boolean b = 1 && 2;", "two boolean values"],
    ["boolean b = 1 < 2 < 3;", "don't chain"],
    ["boolean b = s == 1;", "can't compare a SetOfInt with an int"],
    ["boolean b = s < t;", "no < for sets"],
    ["s = s + 1;", "s.insert(1)"],
    ["1 + 2;", "not a statement"],
    ["for (int x : 5) {}", "walks through a set"],
    ["for (String x : s) {}", "declare x as an int"],
    ["s.insert(t);", "insert takes an int, but this is a SetOfInt"],
    ["SetOfInt.range(1, true);", "as argument 2"],
    ["s.insert(1, 2);", "takes 1 argument, not 2"],
    ["System.out.println(1, 2);", "Join the pieces with +"],
    ["System.out.println(null);", "a bare null"],
    ["f(null); static void f(String a) {} static void f(SetOfInt a) {}", "More than one method"],
    ["s.insert(1).insert(2);", "insert is a mutator"],
    ["int n = f(); static void f() {}", "f is void"],
    ["break;", "only inside a loop"],
    ["static void f() { return 1; }", "can't return a value"],
    ["static int f() { return; }", "must return an int"],
    ["static int f() { return true; }", "f returns an int, but this is a boolean"],
  ]);
});

describe("the paths through a method", () => {
  failOnTheirLine([
    ["int n; n++;", "might not have a value"],
    ["int n = n + 1;", "might not have a value"],
    ["int n; if (s.isEmpty()) n = 1; s.insert(n);", "might not have a value"],
    ["int n; for (int x : s) n = x; s.insert(n);", "might not have a value"],
    ["final var u = s; u = t;", "can still change, by insert and remove"],
    ["final int n; n = 1; n = 2;", "n is final"],
    ["final int n; for (int x : s) n = x;", "more than once"],
    ["static void f(final int n) { n++; }", "n is final"],
    ["static int f(int n) { if (n > 0) return 1; }", "can reach this } without one"],
    ["return; int n;", "can never run"],
    ["while (false) {}", "can never run"],
  ]);
});

describe("Java that the scratchpad leaves out", () => {
  failOnTheirLine(
    [
      ["int[] a;", "arrays"],
      ["int n = s[0];", "arrays"],
      ["int n = (int) 1;", "casts"],
      ["long n;", "the type long"],
      ["var x = 1.5;", "numbers with a decimal point"],
      ["switch (1) {}", "switch"],
      ["try {} finally {}", "throwing or catching"],
      ["var f = () -> 1;", "lambdas"],
      ["outer: for (;;) {}", "labels"],
      ["static int n;", "fields"],
      ["class Other {}", "classes"],
      ["static void f(int... n) {}", "a varying number"],
      ['var w = """\na""";', "text blocks"],
      ["var w = new String();", "new String"],
      ['System.out.printf("");', "printf"],
      ['Integer.parseInt("1");', "this use of Integer"],
      ["System.out.println(s.iterator());", "an iterator as text"],
      ['var v = true ? 1 : "a";', "a choice between"],
      ["Integer n = null;", "null as an Integer"],
      ["var v = args;", "args"],
      ["main();", "calling main"],
    ].map(([source, what]) => [source, `doesn't support ${what}`]),
  );
});

describe("exceptions", () => {
  failOnTheirLine([
    ["s = null; s.size();", "NullPointerException: s is null"],
    ["s.union(null);", "the argument of union is null"],
    ["s = null; for (int x : s) {}", "no set to walk through"],
    ['"a".concat(null);', "the argument of concat is null"],
    ["new SetOfInt().iterator().next();", "NoSuchElementException"],
    ["var i = s.iterator(); i.next(); i.next(); i.next();", "two calls need two hasNext() checks"],
    ["int n = 7; n %= 0;", "divides 7 by zero"],
    ['var w = "a".substring(2);', "StringIndexOutOfBoundsException"],
  ]);
});

describe("the reader's own text in a message", () => {
  test.each([
    ["int n = `1`;", "A backtick has no meaning"],
    ['s.insert(1 "a`b");', '`"aˋb"`'],
    ['s += "`".length();', '`s.insert("ˋ".length())`'],
    ['var w = "\\`";', "`\\ˋ` means nothing"],
    ["var w = '`';", "`char`"],
    ["s = s - t\n  .union(t);", "`s.minus(t .union(t))`"],
    [`${"n".repeat(500)}++;`, "nnn…`"],
  ])("stays one short piece of code: %j", (source, words) => {
    expect(errorOf(TWO_SETS + source).message).toContain(words);
  });
});

describe("what runs before a fault", () => {
  const print = (n) => `System.out.print(${n});\n`;
  const faults = ["int x = ;\n", "int x = true;\n", "int y; y++;\n", "int[] a;\n"];

  test.each(faults)("the statements before %j run, and none after it", (fault) => {
    for (const body of [
      fault,
      `while (true) {\n${fault}${print(2)}}\n`,
      `if (false) {\n${fault}}\n`,
    ]) {
      expect(errorOf(print(1) + body + print(3)).output).toBe("1");
      expect(errorOf(inClass(print(1) + body + print(3))).output).toBe("1");
    }
  });

  test.each(faults)("a method runs as far as %j", (fault) => {
    const source = `${print(1)}f();\n${print(4)}static void f() {\n${print(2)}${fault}${print(3)}}`;
    expect(errorOf(source)).toMatchObject({ output: "12", line: 6 });
  });

  test("a method written after a syntax error can be called before it", () => {
    expect(errorOf(`f();\nint x = ;\nstatic void f() { ${print(1)} }`)).toMatchObject({
      output: "1",
      line: 2,
    });
  });

  test("a fault in a method that is never called is reported at the end", () => {
    expect(errorOf(`static void f() { oops(); }\n${print(1)}`)).toMatchObject({
      output: "1",
      line: 1,
    });
  });

  test("the arguments of a call on null are evaluated first", () => {
    expect(
      errorOf(`SetOfInt s = null; s.insert(f());\nstatic int f() { ${print(1)} return 1; }`).output,
    ).toBe("1");
  });

  test("the use of a name is blamed on its unreadable declaration", () => {
    expect(errorOf(inClass("total++;", "static int total;")).message).toContain("fields");
    expect(errorOf("f(1);\nstatic void f(long n) {}")).toMatchObject({ line: 2 });
  });

  test("a class with a brace too few or too many says so", () => {
    expect(errorOf(inClass(`if (true) {\n${print(1)}`)).message).toContain("a `}` is missing");
    expect(errorOf(inClass(`}\n${print(1)}`)).message).toContain("an extra `}`");
  });
});
