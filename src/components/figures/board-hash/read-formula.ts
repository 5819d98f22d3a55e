import { runJava } from "../../replays/memory/run-java.ts";
import { CELLS, SIDE, type Formula } from "./boards.ts";
import { checkFormula } from "./check-formula.ts";

/** Works out a Java expression in `row` and `col` for every cell, on the Java machine. */
export async function readFormula(typed: string): Promise<Formula> {
  const text = typed
    .trim()
    .replace(/^return\b\s*|\s*;$/g, "")
    .replaceAll("×", "*")
    .replace(/[−–]/g, "-");
  checkFormula(text);
  const { hashes, error } = await runOnEveryCell(text, "int");
  if (error === undefined) return { text, hashes };
  throw new RangeError(await explain(error, text, hashes.length));
}

async function runOnEveryCell(text: string, type: "int" | "boolean") {
  const loop = (name: string) => `for (int ${name} = 0; ${name} < ${SIDE}; ${name}++)`;
  const { steps, diagnostics } = await runJava(
    `${loop("row")} ${loop("col")} { ${type} hash = (${text}); }`,
  );
  const hashes = steps.flatMap((step) =>
    step.kind === "declare" && step.name === "hash" && step.value?.kind === "primitive"
      ? Number(step.value.text)
      : [],
  );
  return { hashes, error: diagnostics.find(({ severity }) => severity !== "warning")?.message };
}

/** Most of the compiler's messages are about whole programs, which a formula is not. */
async function explain(error: string, text: string, cellsDone: number): Promise<string> {
  const cell = CELLS[cellsDone];
  if (cell && error.includes("ArithmeticException"))
    return `The formula divides by zero where row is ${cell.row} and col is ${cell.col}.`;
  if (/too large|octal/.test(error)) return error.replaceAll("`", "");
  if ((await runOnEveryCell(text, "boolean")).error === undefined)
    return "The formula gives true or false, and a hash code is an int. Try row > col ? 1 : 0.";
  return `Java cannot work out “${text}” as an int. Write it like 31 * row + col.`;
}
