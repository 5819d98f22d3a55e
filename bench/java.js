// The Java machine at the command line, beside JDK 17.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { findJdk } from "../scripts/jdk.mjs";
import { loadCompiler } from "../src/cli/load-compiler.ts";
import { partOf, PROJECT } from "./support/java-project.js";
import { atMost, cpuTime } from "./support/measures.js";

const WORKLOADS = join(import.meta.dirname, "java");
const SETPIECE = [process.execPath, "lib/cli/main.js", "java", "run"];
const ROUNDS = 3;

/** What a command prints, and the milliseconds from its start to its first output and to its end. */
async function time(program, ...args) {
  const start = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const run = { output: "", first: undefined };
  child.stdout.on("data", (text) => {
    run.first ??= performance.now() - start;
    run.output += text;
  });
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed.`);
  return { ...run, whole: performance.now() - start };
}

/** The measures take turns, so that a busy spell slows both. Each one's best time counts. */
async function compare(what, limit, measure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure());
  const [ours, theirs] = [0, 1].map((side) => Math.min(...rounds.map((times) => times[side])));
  return atMost(
    `${what}, ${ours.toFixed(0)} ms to ${theirs.toFixed(0)}`,
    ours / theirs,
    limit,
    "×",
  );
}

function againstInterpreter({ java, javac }, folder, file) {
  const [name, path] = [basename(file, ".java"), join(WORKLOADS, file)];
  execFileSync(javac, ["-d", folder, path]);
  return compare(`${name} against java -Xint`, 3, async () => {
    const ours = await time(...SETPIECE, path);
    const theirs = await time(java, "-Xint", "-cp", folder, name);
    if (ours.output !== theirs.output) throw new Error(`${name} printed ${ours.output}`);
    return [ours.whole, theirs.whole];
  });
}

function firstOutput({ java, javac }, folder) {
  const paths = PROJECT.map(([name]) => join(folder, `${name}.java`));
  PROJECT.forEach(([, text], index) => writeFileSync(paths[index], text));
  return compare("First output of six files against javac and java", 1, async () => {
    const ours = await time(...SETPIECE, ...paths);
    const compiling = await time(javac, "-d", folder, ...paths);
    const running = await time(java, "-cp", folder, "Main");
    return [ours.first, compiling.whole + running.first];
  });
}

async function compileGrowth() {
  const compiler = await loadCompiler();
  const timeOf = (count) => {
    const names = Array.from({ length: count }, (_, index) => `Part${index}`);
    const files = names.map((name) => ({ path: `${name}.java`, text: partOf(name) }));
    return cpuTime(() => compiler.compile(files));
  };
  timeOf(50);
  return compare("Compiling 10,000 lines against 1,000", 12, () => [timeOf(50), timeOf(5)]);
}

export default async function measure() {
  const jdk = findJdk();
  const folder = mkdtempSync(join(tmpdir(), "setpiece-"));
  try {
    const rows = [];
    for (const file of readdirSync(WORKLOADS))
      rows.push(await againstInterpreter(jdk, folder, file));
    return [...rows, await firstOutput(jdk, folder), await compileGrowth()];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
