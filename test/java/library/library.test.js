// A library method is compiled only when a program first calls it, so this compiles them all.
import { expect, test } from "vitest";
import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { compileMethod } from "../../../src/java/bytecode/compile.ts";
import { signatureOf } from "../../../src/java/bytecode/names.ts";
import { checkFlow } from "../../../src/java/flow/check-flow.ts";
import {
  checkClass,
  withMemberClasses,
} from "../../../src/java/semantics/declarations/check-class.ts";
import { NATIVES } from "../../../src/java/vm/natives/index.ts";

const compiler = await loadCompiler();
const { library } = compiler;
const program = compiler.compile([]);
const topLevel = library.names().map(program.libraryClass);
topLevel.forEach(checkClass);
const classes = [...new Set([...topLevel.flatMap(withMemberClasses), ...library.classes])];
const methods = classes.flatMap((each) => [...each.methods, ...each.constructors]);

const nameOf = (method) => `${method.owner.binaryName}.${signatureOf(method)}`;

test("every class passes the type checker and the flow checks", () => {
  const flow = classes.flatMap((each) =>
    checkFlow(each).map((problem) => problem.in(each.file.path)),
  );
  const problems = [...library.diagnostics, ...flow];
  expect(problems.map(({ path, span, message }) => `${path}:${span.line}: ${message}`)).toEqual([]);
  expect(classes.length).toBeGreaterThan(200);
});

test("every method compiles to bytecode", () => {
  for (const method of methods.filter(({ body }) => body))
    expect(
      () => compileMethod(method, { program, isWatched: false }),
      nameOf(method),
    ).not.toThrow();
});

test("every native method has its code", () => {
  const hasCode = (method) =>
    [signatureOf(method), method.name].some((key) =>
      Object.hasOwn(NATIVES[method.owner.binaryName] ?? {}, key),
    );
  expect(methods.filter((method) => method.isNative && !hasCode(method)).map(nameOf)).toEqual([]);
});
