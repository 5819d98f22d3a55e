import { runProgram } from "../../../engine/java/run-program.ts";
import { SIDE, type Formula } from "./boards.ts";

const LONGEST = 60;

/** Works out a Java expression in `row` and `col` for every cell, on the scratchpad's interpreter. */
export function readFormula(typed: string): Formula {
  const text = typed
    .trim()
    .replace(/^return\b\s*|\s*;$/g, "")
    .replaceAll("×", "*");
  if (text === "" || text.length > LONGEST || /[;{}]|\/[/*]|System/.test(text)) {
    throw new RangeError(
      `Type one Java expression in row and col, of at most ${LONGEST} characters.`,
    );
  }
  const loop = (name: string) => `for (int ${name} = 0; ${name} < ${SIDE}; ${name}++)`;
  const { steps, diagnostics } = runProgram(
    `${loop("row")} ${loop("col")} { int hash = (${text}); }`,
  );
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new RangeError(error.message.replaceAll("`", ""));
  const hashes = steps.flatMap((step) =>
    step.kind === "declare" && step.variable.name === "hash" && step.variable.value?.type === "int"
      ? step.variable.value.value
      : [],
  );
  return { text, hashes };
}
