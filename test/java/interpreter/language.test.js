import { describe, expect, test } from "vitest";
import { errorOf, inClass, outputOf, runCleanly, TWO_SETS } from "../../support/java/programs.js";

/** In these programs `P(…)` stands for a println, and in their output a space for a line break. */
const expand = (source) => source.replace(/\bP\(/g, "System.out.println(");
const printed = (source) => outputOf(expand(source)).trim().replaceAll("\n", " ");

describe("expressions have Java's values", () => {
  test.each([
    ["Integer.MAX_VALUE + 1", "-2147483648"],
    ["-2147483648 / -1", "-2147483648"],
    ["Math.abs(Integer.MIN_VALUE)", "-2147483648"],
    ["123456789 * 987654321", "-67153019"],
    ["-7 / 2", "-3"],
    ["-7 % 2", "-1"],
    ["-4 % 2", "0"],
    ["1 << 33", "2"],
    ["-1 >>> 1", "2147483647"],
    ["-8 >> 1", "-4"],
    ["~5 & 0xFF ^ 0b11 | 010", "249"],
    ["0xFFFFFFFF + 1_000 + 0x1__F", "1030"],
    ["Math.min(1, 2) + Math.max(+3, 4)", "5"],
    ["1 + 2 * 3 - 4 / 2", "5"],
    ["true ^ true | false & true", "false"],
    ["false && 1 / 0 > 0 || !false", "true"],
    ["1 >= 2 ? 3 : 4 <= 4 ? 5 : 6", "5"],
    ['1 + 2 + "a" + 1 + 2 + null + true', "3a12nulltrue"],
    [String.raw`"\"\\\101\u0042//"`, '"\\AB//'],
    ['"Hi".toUpperCase().concat("X".toLowerCase()) + "abc".length()', "HIx3"],
    ['"hello".substring(1, 3) + "hello".substring(4)', "elo"],
    ['"ab".equals("a" + "b") && "ab".contains("b") && "".isEmpty()', "true"],
    ["s.union(t) + s.intersection(t).toString() + s.minus(t)", "[1, 2, 3][2][1]"],
    ["SetOfInt.range(2, 1).isEmpty()", "true"],
    ["s.equals(SetOfInt.range(1, 2)) && !s.equals(null) && !s.equals(1)", "true"],
    ["s.iterator().next().equals(1) ? s.iterator().next().intValue() : 0", "1"],
  ])("%s is %s", (expression, value) => {
    expect(printed(`${TWO_SETS}P(${expression});`)).toBe(value);
  });
});

describe("statements", () => {
  test.each([
    ["operands go from left to right", "int i = 1; i = i++ + ++i; i += i--; P(i);", "8"],
    [
      "compound assignment works on every type",
      'int n = 5; n <<= 2; boolean b = true; b ^= true; String w = null; w += n; P(w + b + "");',
      "null20false",
    ],
    ["else belongs to the nearest if", "if (true) if (false) P(1); else P(2);", "2"],
    ["do runs its body first", "int n = 9; do P(n++); while (n < 3);", "9"],
    [
      "continue still runs a for loop's updates",
      "for (int i = 0, j = 5; i < j; i++, j--) { if (i == 1) continue; P(i); }",
      "0 2",
    ],
    [
      "break leaves only the inner loop",
      "for (int x : SetOfInt.of(2, 1)) { for (;;) break; P(x); }",
      "1 2",
    ],
    [
      "a for-each sees changes ahead of it",
      "var s = SetOfInt.range(1, 4); for (Integer x : s) { s.remove(x + 1); P(x); }",
      "1 3",
    ],
    ["return ends main", "P(1); if (true) return; P(2);", "1"],
    ["print adds no line break", 'System.out.print(1); System.out.print("a"); P();', "1a"],
    ["an alias sees a mutator", `${TWO_SETS}final var u = s; u.insert(9); P(s);`, "[1, 2, 9]"],
    [
      "a parameter is a copy of the reference",
      `${TWO_SETS}f(s); P(s); static void f(SetOfInt p) { p.remove(1); p = null; }`,
      "[2]",
    ],
    [
      "methods may recurse",
      "static int sum(int n) { if (n == 0) { return 0; } else { return n + sum(n - 1); } } P(sum(100));",
      "5050",
    ],
    [
      "methods may be overloaded",
      "f(1); f(null); static void f(int n) { P(1); } static void f(SetOfInt s) { P(2); }",
      "1 2",
    ],
    [
      "a set is made text before the right side of + runs",
      `${TWO_SETS}P(s + f(s)); static String f(SetOfInt p) { p.insert(5); return "!"; }`,
      "[1, 2]!",
    ],
    [
      "a static method may be called on a variable, even a null one",
      "SetOfInt s = null; P(s.of(2));",
      "[2]",
    ],
    ["a variable may be assigned in its own initial value", "int x = (x = 1) + 1; P(x);", "2"],
    [
      "the words of modules are ordinary names",
      "int from = 1, to = 2, with = 3; P(from + to + with);",
      "6",
    ],
    ["a capital name in parentheses is not a cast", "int N = 3; P((N) - 1);", "2"],
    [
      "a blank final may be assigned once on each path",
      "final int x; if (1 < 2) x = 1; else x = 2; P(x);",
      "1",
    ],
    [
      "a variable assigned before every break has a value",
      "final int x; while (true) { x = 1; break; } P(x);",
      "1",
    ],
    [
      "a variable assigned in a true condition has a value",
      "int x; boolean b = true; if (b && (x = 1) > 0) P(x);",
      "1",
    ],
    [
      "an endless loop needs no return after it",
      "static int f() { final int N = 1; while (N > 0) return 7; } P(f());",
      "7",
    ],
  ])("%s", (_, source, output) => {
    expect(printed(source)).toBe(output);
  });
});

describe("pasted code", () => {
  test("a class, its package, imports and modifiers are ignored", () => {
    const method = "@Deprecated private static int one() { return 1; }";
    const main = "java.util.Iterator<Integer> it = SetOfInt.of(one()).iterator(); P(it.next());";
    expect(printed(`package a.b;\n${inClass(main, method)}`)).toBe("1");
  });

  test("main needs no class, and may put its braces on lines of their own", () => {
    expect(printed("public static void main (String args[]) throws Exception\n{\nP(1);\n}")).toBe(
      "1",
    );
  });

  test("curly quotes, dashes and odd spaces are read as plain ones, at the same offsets", () => {
    const source = "\ufeffint\u00a0n = 5 − 1 – 1;\u200bSystem.out.println(“n=” + n);";
    expect(outputOf(source)).toBe("n=3\n");
    const { from, to } = runCleanly(source).steps[1].span;
    expect(source.slice(from, to)).toBe("System.out.println(“n=” + n)");
  });

  test("typography inside a string is kept", () => {
    expect(printed('P("it’s “new” – ok"); P(“a – b”);')).toBe("it’s “new” – ok a – b");
  });

  test("braces, quotes and headers inside comments and strings mean nothing", () => {
    expect(printed('/* static int f() { " */ P("} /*"); // {')).toBe("} /*");
  });

  test.each(["\n", "\r\n", "\r"])("lines may end in %j", (ending) => {
    expect(errorOf(["int a; // one", "int b;", "c = 1;"].join(ending)).line).toBe(3);
  });
});
