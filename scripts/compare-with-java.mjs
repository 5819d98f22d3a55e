// Runs the lessons' programs and a seeded random sample in real Java and in the scratchpad.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { randomProgram } from "../test/support/java/random-program.js";
import { attempt, fail, findOnPath, root } from "./shell.mjs";
import { provideNode } from "./toolchain.mjs";

const RANDOM_PROGRAMS = 200;
const TIME_LIMIT_MS = 300_000;
const COMPILE_ERROR = "compile error";

const java =
  findOnPath("java") ?? fail("There is no `java` on the PATH. Install a JDK, 11 or later.");

// The engine is TypeScript, which an older Node can't import.
const node = provideNode();
if (node !== process.execPath) process.exit(attempt(node, fileURLToPath(import.meta.url)) ? 0 : 1);
const { runProgram } = await import("../src/java/interpreter/run-program.ts");
const { outline } = await import("../src/java/interpreter/syntax/outline.ts");
const { Source } = await import("../src/java/interpreter/syntax/source.ts");

function lessonPrograms() {
  const folder = join(root, "src/content/lessons");
  const files = readdirSync(folder).filter((file) => file.endsWith(".mdx"));
  return files.flatMap((file) => {
    const [, ...tags] = readFileSync(join(folder, file), "utf8").split(/<Scratchpad\b/);
    return tags.map((tag, index) => {
      const title = `${file}, scratchpad ${index + 1}`;
      const [, literal] =
        /\bcode=\{`((?:[^`\\]|\\.)*)`\}/.exec(tag) ?? fail(`No code in ${title}.`);
      const source = literal.replace(/\\([\\`$])/g, "$1");
      return { title, source, ...takenApart(source) };
    });
  });
}

/** Java wants the statements in a method, and the methods beside it. */
function takenApart(source) {
  const spans = outline(new Source(source)).methods.map(({ span }) => span);
  return {
    main: spans.reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), source),
    methods: spans.map(({ from, to }) => source.slice(from, to)).join("\n"),
  };
}

function seededProgram(seed) {
  let rolls = 0;
  const below = (sides) =>
    createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() % sides;
  const { main, methods } = randomProgram(below);
  return { title: `random program ${seed}`, source: `${methods}\n${main}`, main, methods };
}

/** The statements run in an instance, because a bare method may leave out `static`. */
const asClass = (name, { main, methods }) => `import java.util.*;
public class ${name} {
public static void main(String[] args) { new ${name}().statements$(); }
void statements$() {
${main}
}
${methods}
}`;

function runInJava(programs, folder) {
  const names = programs.map((program, index) => {
    const name = `Program${index}`;
    writeFileSync(join(folder, `${name}.java`), asClass(name, program));
    return name;
  });
  const own = (file) => join(root, "scripts/compare-with-java", file);
  const { status, error, stderr } = spawnSync(
    java,
    ["-Dline.separator=\n", own("Runner.java"), folder, own("SetOfInt.java"), ...names],
    { encoding: "utf8", timeout: TIME_LIMIT_MS },
  );
  if (status !== 0) fail(`Java did not finish. It must be a JDK, 11 or later.\n${error ?? stderr}`);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  return names.map((name) => ({
    output: read(`${name}.output`),
    failure: read(`${name}.failure`),
  }));
}

function runInScratchpad({ source }) {
  const { steps } = runProgram(source);
  const output = steps.map((step) => (step.kind === "print" ? step.text : "")).join("");
  const message = steps.find(({ kind }) => kind === "fail")?.message;
  if (message === undefined) return { output, failure: "" };
  const [, thrown] = /^`(\w+(?:Exception|Error))`:/.exec(message) ?? [];
  if (thrown) return { output, failure: thrown };
  // Giving up is no verdict on the program, so it must not pass for a compile error.
  if (/scratchpad|limit of/.test(message)) return { output, failure: message };
  // The scratchpad runs as far as a compile error, where Java prints nothing.
  return { output: "", failure: COMPILE_ERROR };
}

const lessons = lessonPrograms();
const sample = Array.from({ length: RANDOM_PROGRAMS }, (_, index) => seededProgram(index + 1));
const programs = [...lessons, ...sample];
const folder = mkdtempSync(join(tmpdir(), "setpiece-java-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const outcomes = runInJava(programs, folder);

let agreed = 0;
for (const [index, program] of programs.entries()) {
  const [java, ours] = [outcomes[index], runInScratchpad(program)];
  if (java.output === ours.output && java.failure === ours.failure) agreed++;
  else console.error(`${program.title}:\n${program.source}\n`, { java, scratchpad: ours });
}
const refused = outcomes.filter(({ failure }) => failure === COMPILE_ERROR).length;
const thrown = outcomes.filter(({ failure }) => failure !== "").length - refused;
console.log(
  `${agreed} of ${programs.length} programs agree with Java (${lessons.length} from lessons, ${sample.length} random; exceptions: ${thrown}, compile errors: ${refused}).`,
);
process.exitCode = agreed === programs.length ? 0 : 1;
