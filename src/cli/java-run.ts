import { basename } from "node:path";
import type { Diagnostic } from "../java/problem.ts";
import { findMain, mainMethodsOf } from "../java/project/find-main.ts";
import type { Program } from "../java/semantics/program.ts";
import { fileNameOf } from "../java/source.ts";
import { Machine } from "../java/vm/machine.ts";
import { JavaConsole } from "./java-console.ts";
import { writeDiagnostic } from "./java-diagnostics.ts";
import { loadProject } from "./java-files.ts";
import { loadCompiler } from "./load-compiler.ts";

/** Output is written, and a closed pipe is noticed, after this many instructions. */
const STRETCH = 5_000_000;

/** Gives the exit status. */
export async function runJava(
  paths: string[],
  mainClass: string | undefined,
  args: string[],
): Promise<number> {
  const files = await loadProject(paths);
  const program = (await loadCompiler()).compile(files);
  const report = (diagnostic: Diagnostic) => console.error(writeDiagnostic(diagnostic, files));
  const errors = program.diagnostics.filter(({ severity }) => severity !== "warning");
  errors.forEach(report);
  if (errors.length > 0) return 1;

  const terminal = new JavaConsole();
  const machine = new Machine(program, { print: (text, stream) => terminal.print(text, stream) });
  machine.startMain(findMain(program, mainClass ?? mainClassIn(paths[0], program)), args);
  try {
    for (;;) {
      const outcome = machine.run(STRETCH);
      if (outcome.kind === "threw") terminal.print(`${outcome.trace.trimEnd()}\n`, "err");
      await terminal.flush();
      if (outcome.kind === "returned") return 0;
      if (outcome.kind === "exited") return outcome.status & 0xff;
      if (outcome.kind === "error") report({ severity: "error", ...outcome });
      if (outcome.kind === "error" || outcome.kind === "threw") return 1;
      if (outcome.kind !== "needs-input") continue;
      const input = await terminal.read();
      if (input === undefined) machine.endInput();
      else machine.addInput(input);
    }
  } finally {
    terminal.close();
  }
}

/** As with `java`, a program that is given as files starts in the first of them. */
function mainClassIn(path: string | undefined, program: Program): string | undefined {
  const name = basename(path ?? "");
  const owners = mainMethodsOf(program)
    .map(({ owner }) => owner)
    .filter(({ file }) => fileNameOf(file) === name);
  return (owners.find((owner) => `${owner.name}.java` === name) ?? owners[0])?.binaryName;
}
