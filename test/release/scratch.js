// Copies of the project, and the programs that the tests run in them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, matchesGlob, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const IGNORED = [".git", ...readFileSync(".gitignore", "utf8").match(/[^\s/]+/g)];

/** Copies the files as they are now, whether or not they are committed. */
export function copyWorkingTree(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const name of readdirSync("."))
    if (!IGNORED.some((pattern) => matchesGlob(name, pattern)))
      cpSync(name, join(folder, name), { recursive: true });
  return folder;
}

/** Runs a program to its end. */
export async function run(program, args, { cwd, env = process.env, input = "" }) {
  const child = spawn(program, args, { cwd, env });
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { stdout, stderr, status };
}

/** Runs a program that must succeed, and gives what it printed. */
export async function output(program, args, options) {
  const { stdout, stderr, status } = await run(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** Builds a copy that lies within the checkout, and so finds the checkout's packages. */
export function buildSite(folder, address = "", settings = {}) {
  const { bin } = JSON.parse(readFileSync("node_modules/astro/package.json", "utf8"));
  return run(process.execPath, [resolve("node_modules/astro", bin.astro), "build"], {
    cwd: folder,
    env: { ...process.env, SETPIECE_URL: address, ...settings },
  });
}

/** Starts a `setpiece` command's server on a free port. */
export async function startServer(cli) {
  const child = spawn(process.execPath, [cli, "--port", "0"], { stdio: ["ignore", "pipe", 2] });
  const exited = once(child, "exit");
  // A run that crashes must not leave the server behind.
  const kill = () => child.kill();
  process.on("exit", kill);
  for await (const line of createInterface(child.stdout))
    return {
      url: /^Setpiece is at (\S+)$/.exec(line)[1],
      async stop() {
        process.off("exit", kill);
        kill();
        await exited;
      },
    };
  throw new Error("The server ended without giving its address.");
}
