import { expect, test } from "vitest";
import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { ACCEPTED_MEMBERS } from "./accepted.js";
import { inClass, inMain, REFUSED_MEMBERS, REFUSED_STATEMENTS } from "./refused.js";

const compiler = await loadCompiler();
const compile = (files) =>
  compiler.compile(Object.entries(files).map(([path, text]) => ({ path, text })));
const problemsOf = (text, others = {}) =>
  compile({ "Main.java": text, ...others }).diagnostics.filter(
    ({ severity }) => severity !== "warning",
  );

test.each(ACCEPTED_MEMBERS)("accepts %s", (members) => {
  expect(problemsOf(inClass(members))).toEqual([]);
});

test.each([
  ...REFUSED_STATEMENTS.map(([code, words]) => [code, words, inMain(code), 4]),
  ...REFUSED_MEMBERS.map(([code, words]) => [code, words, inClass(code), 3]),
])("refuses %s", (_, words, text, line) => {
  expect(problemsOf(text)[0]).toMatchObject({
    severity: "error",
    span: { line },
    message: expect.stringContaining(words),
  });
});

test.each([
  ["new Thread();", "java.lang.Thread"],
  ["List.of(1).stream();", "List.stream"],
  ["List.of(1).getFirst();", "Java 21"],
  ["Object o = java.nio.file.Path.of(null);", "java.nio.file.Path"],
])("refuses %s as unsupported, by name", (code, name) => {
  expect(problemsOf(inMain(code))).toMatchObject([
    { severity: "unsupported", message: expect.stringContaining(name) },
  ]);
});

test("an unused import of something unsupported is no problem", () => {
  expect(problemsOf("import java.util.stream.*; import java.awt.Color; class Main {}")).toEqual([]);
});

test("an import from a library that is not there is an error, as it is for javac", () => {
  expect(problemsOf("import javafx.util.Pair; class Main {}")).toMatchObject([
    { severity: "error", message: expect.stringContaining("javafx.util.Pair") },
  ]);
});

test("a program's own class wins over one that is imported with a star", () => {
  const own = { "HashMap.java": "class HashMap { int own; }" };
  expect(problemsOf(inMain("int n = new HashMap().own;"), own)).toEqual([]);
  expect(problemsOf(inMain("int n = new HashMap().own;"))).toHaveLength(1);
});

test.each([
  ["class Main { Scanner in; }", "import java.util.Scanner;\nclass Main { Scanner in; }"],
  [
    "package a;\nclass Main { List<?> l; }",
    "package a;\nimport java.util.List;\nclass Main { List<?> l; }",
  ],
  [inMain("int total = 0; totl++;"), inMain("int total = 0; total++;")],
  [inMain("int n = args.length();"), inMain("int n = args.length;")],
  [inMain("int n = 0; if (n = 1) {}"), inMain("int n = 0; if (n == 1) {}")],
])("a quick fix cures %s", (text, cured) => {
  const { from, to, insert } = problemsOf(text)[0].quickFix;
  expect(text.slice(0, from) + insert + text.slice(to)).toBe(cured);
  expect(problemsOf(cured)).toEqual([]);
});

test("each method has its first error reported, and no error that follows from it", () => {
  const problems = problemsOf(
    inClass("void f() {\n Foo a = null;\n a.go(); }\n void g() {\n int n = true; }"),
  );
  expect(problems.map(({ span }) => span.line)).toEqual([4, 7]);
});

test("local and anonymous classes are named as javac names them", () => {
  const { classes } = compile({
    "Main.java": inClass(
      "Object a = new Object() { Object b = new Object() {}; }; void f() { class L {} new L() {}; }",
    ),
  });
  expect(classes.map(({ binaryName }) => binaryName)).toEqual([
    "Main",
    "Main$1",
    "Main$1$1",
    "Main$1L",
    "Main$2",
  ]);
});
