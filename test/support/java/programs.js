import { expect } from "vitest";
import { runProgram } from "../../../src/java/interpreter/run-program.ts";
import { replay } from "./replay.js";

/** Line 1 of many tests: `s` is object 1 and `t` is object 2. It takes four steps. */
export const TWO_SETS = "SetOfInt s = SetOfInt.of(1, 2), t = SetOfInt.of(2, 3);\n";

export const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === "error");

/** Runs a program that must be free of errors. */
export function runCleanly(source) {
  const run = runProgram(source);
  expect(errorsOf(run)).toEqual([]);
  replay(run.steps);
  return run;
}

export const outputOf = (source) => replay(runCleanly(source).steps).output;

/** What only code would have in it: a symbol, a call, a name in camel case or a telling keyword. */
const LOOKS_LIKE_CODE =
  /[{}=<>+&|!#"]|\w\(|[a-z][A-Z]|\b(?:null|int|boolean|void|var|final|static|String|Integer)\b/;

/** A message or a label is short, and has its code, and only whole pieces of it, in backticks. */
export function expectWellWorded({ message, quickFix }) {
  expect(message.length, message).toBeLessThanOrEqual(165);
  for (const text of [message, quickFix?.label ?? ""]) {
    const prose = text.replace(/`[^`]+`/g, "…");
    expect(prose).not.toContain("`");
    expect(prose).not.toMatch(LOOKS_LIKE_CODE);
  }
}

/** Runs a program that must fail, and returns its one error. */
export function errorOf(source) {
  const run = runProgram(source);
  const errors = errorsOf(run);
  expect(errors).toHaveLength(1);
  expectWellWorded(errors[0]);
  expect(run.steps.at(-1)).toMatchObject({
    kind: "fail",
    message: errors[0].message,
    span: errors[0].span,
  });
  return {
    ...errors[0],
    line: errors[0].span.line,
    output: replay(run.steps).output,
    steps: run.steps,
  };
}

export const fixed = (source, { from, to, insert }) =>
  source.slice(0, from) + insert + source.slice(to);

export const inClass = (main, methods = "") => `import java.util.*;
public class Demo {
  public static void main(String[] args) {
${main}
  }
${methods}
}`;
