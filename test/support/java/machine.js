import { loadCompiler } from "../../../src/cli/load-compiler.ts";
import { findMain } from "../../../src/java/project/find-main.ts";
import { Machine } from "../../../src/java/vm/machine.ts";

const compiler = await loadCompiler();

/** Compiles a correct program, and gives a machine for it with the text that it has printed. */
export function load(text, { mainClass = "Main", tracer } = {}) {
  const program = compiler.compile([{ path: `${mainClass}.java`, text }]);
  const error = program.diagnostics.find(({ severity }) => severity !== "warning");
  if (error) throw new Error(`Line ${error.span.line}: ${error.message}`);
  const printed = { out: "", err: "" };
  const print = (more, stream) => (printed[stream] += more);
  return { program, printed, machine: new Machine(program, { print, tracer }) };
}

/** The same, with `main` about to run. */
export function start(text, options = {}) {
  const loaded = load(text, options);
  loaded.machine.startMain(findMain(loaded.program, options.mainClass ?? "Main"), options.args);
  return loaded;
}

/** Runs a program to its end, as `java` would. */
export function runJava(text, options = {}) {
  const { machine, printed } = start(text, options);
  machine.addInput(options.input ?? "");
  machine.endInput();
  const { kind, status = kind === "returned" ? 0 : 1, trace = "" } = machine.run();
  return { stdout: printed.out, stderr: printed.err + trace, status };
}

export const inMain = (statements, members = "") =>
  `import java.util.*; class Main { public static void main(String[] args) { ${statements} } ${members} }`;
