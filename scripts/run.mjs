// The launcher behind every npm script. It must itself run on Node 20, with nothing installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { provideChromium, provideFirefox } from "./browser.mjs";
import { provideJdk } from "./jdk.mjs";
import { attempt, fail, root, stdio } from "./shell.mjs";
import { followsInstall, provideNode, providePackages } from "./toolchain.mjs";

const [taskName, ...taskArgs] = process.argv.slice(2);
const cli = join(root, "lib/cli/main.js");

function binOf(packageName, command = packageName) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}

/** Runs a script, and ends the launcher if it fails. Ending the launcher stops the script. */
async function run(script, ...args) {
  const child = spawn(node, [script, ...args], { cwd: root, stdio });
  const forward = (signal) => child.kill(signal);
  const stop = () => child.kill();
  process.on("SIGINT", forward).on("SIGTERM", forward).on("exit", stop);
  const [status] = await once(child, "exit");
  process.off("SIGINT", forward).off("SIGTERM", forward).off("exit", stop);
  if (status !== 0) process.exit(status ?? 1);
}

/** What `setpiece java` reads when it runs, and the TypeScript compiler leaves behind. */
function copyJavaFiles() {
  const filter = (path) => !path.endsWith(".ts");
  cpSync(join(root, "src/java/library"), join(root, "lib/java/library"), {
    recursive: true,
    filter,
  });
  cpSync(join(root, "src/engine/java"), join(root, "lib/engine/java"), { recursive: true });
  const grammar = join(root, "node_modules/tree-sitter-java");
  cpSync(
    join(grammar, "tree-sitter-java.wasm"),
    join(root, "lib/java/syntax/tree-sitter-java.wasm"),
  );
  cpSync(join(grammar, "LICENSE"), join(root, "lib/java/syntax/tree-sitter-java.LICENSE"));
}

async function build() {
  rmSync(join(root, "lib"), { recursive: true, force: true });
  await run(binOf("typescript", "tsc"), "--project", "tsconfig.lib.json");
  copyJavaFiles();
  chmodSync(cli, 0o755);
  await run(binOf("astro"), "build");
}

function provideBrowser() {
  provideChromium(() =>
    attempt(node, binOf("@playwright/test", "playwright"), "install", "chromium"),
  );
}

async function testInBrowser(...args) {
  provideBrowser();
  await run(binOf("@playwright/test", "playwright"), "test", ...args);
}

async function testInFirefox() {
  provideFirefox();
  await run(join(root, "test/firefox/main-paths.js"));
}

async function checkSource() {
  await run(binOf("prettier"), "--check", ".");
  await run(join(root, "scripts/check-types.mjs"));
  await run(binOf("eslint"), "--max-warnings", "0", ".");
  await run(join(root, "scripts/check-layers.mjs"));
  await run(binOf("knip"), "--no-progress", "--treat-config-hints-as-errors");
}

const tasks = {
  build,
  dev: (...args) => run(binOf("astro"), "dev", ...args),
  format: () => run(binOf("prettier"), "--write", "--log-level=warn", "."),
  async prepare() {
    // From a git URL, npm runs this after installing in its clone, and again to pack the clone.
    const packingFollows = followsInstall() && process.env._PACOTE_NO_PREPARE_;
    if (!packingFollows) await build();
  },
  async start(...args) {
    await build();
    await run(cli, "serve", ...args);
  },
  "test:unit": (...args) => run(binOf("vitest"), "run", ...args),
  async "test:browser"(...args) {
    await build();
    await testInBrowser(...args);
  },
  async "test:firefox"() {
    await build();
    await testInFirefox();
  },
  async "test:release"() {
    await build();
    await run(binOf("vitest"), "run", "--project=thorough");
    await testInFirefox();
    provideJdk();
    await testInBrowser("--project=release", "--project=thorough");
  },
  async bench(...args) {
    await build();
    provideBrowser();
    provideJdk();
    await run(join(root, "bench/run.js"), ...args);
  },
  async test() {
    await Promise.all([
      checkSource().then(build),
      run(binOf("vitest"), "run", "--project=everyday"),
    ]);
    await testInBrowser("--project=everyday");
  },
};

if (!Object.hasOwn(tasks, taskName)) fail(`The tasks are: ${Object.keys(tasks).join(", ")}.`);
const node = provideNode();
process.env.PATH = dirname(node) + delimiter + process.env.PATH;
process.env.ASTRO_TELEMETRY_DISABLED = "1";
providePackages(node);
await tasks[taskName](...taskArgs);
