import { describe, expect, test } from "vitest";
import { namesIn } from "../../../src/java/syntax/names-in.ts";
import { parse } from "../../support/java/parse.js";

const statementsOf = (text) => parse(text).unit.classes[0].members.at(-1).body.statements;
const expressionOf = (text) => statementsOf(`x = ${text};`)[0].expression.value;

/** The expression with brackets round each operation. */
function grouped(node) {
  const parts = {
    name: () => node.name.text,
    literal: () => node.value,
    select: () => `${grouped(node.target)}.${node.name.text}`,
    parenthesized: () => grouped(node.inner),
    unary: () => `[${node.operator}${grouped(node.operand)}]`,
    increment: () => `[${grouped(node.operand)}${node.operator}]`,
    binary: () => `[${grouped(node.left)} ${node.operator} ${grouped(node.right)}]`,
    cast: () => `[cast ${grouped(node.value)}]`,
  };
  return parts[node.kind]();
}

test.each([
  ["(A) + b * c", "[A + [b * c]]"],
  ["(a.b) - 1", "[a.b - 1]"],
  ["(int) -a", "[cast [-a]]"],
  ["(A) (b) + 1", "[[cast b] + 1]"],
  ["-a++", "[-[a++]]"],
  ["open + with", "[open + with]"],
  ["größe - 1", "[größe - 1]"],
])("%s is read as %s", (text, expected) => expect(grouped(expressionOf(text))).toBe(expected));

test.each([
  ["-2147483648", "int", -2147483648],
  ["0xFFFF__FFFF", "int", -1],
  ["0b1_01", "int", 5],
  ["0_17", "int", 15],
  ["-9223372036854775808L", "long", -(2n ** 63n)],
  ["0x8000000000000000L", "long", -(2n ** 63n)],
  ["0.1f", "float", Math.fround(0.1)],
  [".5e-1", "double", 0.05],
  ["09d", "double", 9],
  ["0x1.8p1", "double", 3],
  ["0x0.0000000000001P-1022", "double", Number.MIN_VALUE],
  [String.raw`'\377'`, "char", 255],
  [String.raw`'\u0041'`, "char", 65],
  [String.raw`"a\t\s\"\\u0041 // b"`, "String", 'a\t "\\u0041 // b'],
  ['"""\r\n    a  \r\n      "b"\\\r\n    c\\s\r\n   """', "String", ' a\n   "b" c \n'],
])("the literal %s", (text, type, value) => {
  expect(expressionOf(text)).toMatchObject({ kind: "literal", type, value });
});

test("spans are in the text as written, whatever its escapes and line breaks", () => {
  const text = "\ufeffint \\u0061b;\r\nint c; // \\u000a int d;\rint e;";
  const names = statementsOf(text).map(({ declarators: [{ name }] }) => name);
  expect(
    names.map(({ text: name, span }) => [name, span.line, text.slice(span.from, span.to)]),
  ).toEqual([
    ["ab", 1, "\\u0061b"],
    ["c", 2, "c"],
    ["d", 2, "d"],
    ["e", 3, "e"],
  ]);
});

test("brackets after a name belong to that variable alone", () => {
  const [a, b] = statementsOf("int[] a[], b;")[0].declarators;
  expect([a.type.element.kind, b.type.element.kind]).toEqual(["array", "primitive"]);
});

test("a constructor call is read wherever it stands", () => {
  expect(statementsOf("f(); a.super(1);")[1]).toMatchObject({
    kind: "constructor-call",
    target: "super",
    outer: { kind: "name" },
  });
});

describe("the loose form", () => {
  const outline = (text) =>
    parse(text).unit.classes.map(({ name, members }) => [
      name.text,
      ...members.map((member) =>
        [...member.modifiers.keywords, member.name ?? member.declarators[0].name]
          .map((word) => word.text)
          .join(" "),
      ),
    ]);

  test("puts statements, methods and fields in Main, beside the classes", () => {
    expect(
      outline("import a.B; int x; static class C {} int f() { return 1; } static int y;"),
    ).toEqual([["Main", "static f", "static y", "public static main"], ["C"]]);
  });

  test("uses the reader's own main", () => {
    expect(outline("int n; static void main(String[] a) {}")).toEqual([
      ["Main", "static n", "static public main"],
    ]);
  });

  test("forgives what a phone does to quotes and dashes", () => {
    expect(expressionOf("“a” + (1\u00a0–\u00a02)")).toMatchObject({
      left: { value: "a" },
      right: { inner: { operator: "-" } },
    });
  });

  test("is not that of an ordinary file", () => {
    expect(parse("class A {};").unit.isLoose).toBe(false);
  });
});

describe("a library file", () => {
  const text = `record R(int a) { R { if (a < 0) { throw new E(); } } }
    enum E { A(1) { int f() { return 1; } }; E(int n) { this(); } }
    class C { int k = switch (1) { default -> 2; }; Object o = new Object() { void g() throws X { h("}"); } }; }`;

  test("is read as any other is", () => {
    const plain = (options) => JSON.parse(JSON.stringify(parse(text, options)));
    expect(plain({ isLibrary: true })).toEqual(plain());
  });

  test("has its bodies read only on demand", () => {
    const [method] = parse("class A { void f() { + } }", { isLibrary: true }).unit.classes[0]
      .members;
    expect(method.hasBody).toBe(true);
    expect(() => method.body).toThrow("Main.java:1");
  });
});

test("namesIn finds the names of values and of types", () => {
  const [{ members }] = parse('class A { B f() { return () -> c.d("e"); } }').unit.classes;
  expect(namesIn(members)).toEqual(new Set(["B", "f", "c", "d"]));
});

describe("nesting", () => {
  const shapes = {
    parentheses: (n) => `x = ${"(".repeat(n)}1${")".repeat(n)};`,
    sums: (n) => `x = a${" + a".repeat(n)};`,
    blocks: (n) => "{".repeat(n) + "}".repeat(n),
    ifs: (n) => "if (a) {".repeat(n / 2) + "}".repeat(n / 2),
    "else ifs": (n) => `${"if (a) b(); else ".repeat(n)};`,
    calls: (n) => `a${".f()".repeat(n)};`,
    classes: (n) => "class A {".repeat(n) + "}".repeat(n),
    "type arguments": (n) => `${"A<".repeat(n)}B${">".repeat(n)} a;`,
    dimensions: (n) => `int${"[]".repeat(n)} a;`,
  };
  test.each(Object.entries(shapes))("of %s is limited", (_, make) => {
    expect(parse(make(490)).diagnostics).toEqual([]);
    expect(parse(make(5000)).diagnostics).toMatchObject([
      { severity: "unsupported", message: expect.stringContaining("500") },
    ]);
  });
});
