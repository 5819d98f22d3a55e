import { globSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { ENGINE_METHODS } from "../../../../src/components/player/code/engine-methods.ts";
import { foldMethods } from "../../../../src/components/player/code/fold.ts";

test("reports are folded away, and each lights the statement that it speaks of", () => {
  const [method] = foldMethods(`class A {
  /** Doc. */
  run() {
    const x = 1;
    this.onStep?.({ kind: "after", x });
    this.onStep?.({
      kind: "before-loop",
    });
    while (x) {
      this.onStep?.({ kind: "first" });
      return;
    }
    this.onStep?.({ kind: "end" });
  }
}`);
  expect(method.name).toBe("A.run");
  expect(method.lines.map(({ text, kinds }) => [text, ...kinds])).toEqual([
    ["/** Doc. */"],
    ["run() {"],
    ["  const x = 1;", "after"],
    ["  while (x) {", "before-loop"],
    ["    return;", "first"],
    ["  }"],
    ["}", "end"],
  ]);
});

/** Every `kind` that the engine's step types allow, as the compiler reads them. */
function declaredKinds() {
  const files = globSync("src/{engine,solvers}/**/steps.ts");
  const program = ts.createProgram(files, {
    types: [],
    allowImportingTsExtensions: true,
    noEmit: true,
  });
  const checker = program.getTypeChecker();
  const alternatives = (type) => (type.isUnion() ? type.types : [type]);
  return files
    .flatMap((file) =>
      program
        .getSourceFile(file)
        .statements.filter(
          (each) => ts.isTypeAliasDeclaration(each) || ts.isInterfaceDeclaration(each),
        ),
    )
    .filter(({ name }) => name.text.endsWith("Step"))
    .flatMap((alias) => alternatives(checker.getTypeAtLocation(alias)))
    .flatMap((step) => alternatives(checker.getTypeOfSymbol(step.getProperty("kind"))))
    .map(({ value }) => value);
}

test("every kind of step has its line, in exactly one method", () => {
  const lit = ENGINE_METHODS.flatMap(({ lines }) => [
    ...new Set(lines.flatMap(({ kinds }) => kinds)),
  ]);
  expect(lit.length).toBeGreaterThan(40);
  expect(lit.sort()).toEqual([...new Set(declaredKinds())].sort());
});

test("no listing shows the listener", () => {
  const shown = ENGINE_METHODS.filter(({ name }) =>
    /^(HashTable|SimpleList|TentTree)\./.test(name),
  );
  const lines = shown.flatMap(({ lines }) => lines.map(({ text }) => text));
  expect(lines).toContain("    chain = new SimpleList<T>();");
  expect(lines.filter((text) => /onStep|@internal/.test(text))).toEqual([]);
});
