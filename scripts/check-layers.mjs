// dependency-cruiser cannot read .astro or .mdx, so it is run on a copy of the source in which each
// such file is a .ts file that holds its scripts.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cruise } from "dependency-cruiser";
import config from "../.dependency-cruiser.mjs";
import { root } from "./shell.mjs";

const SCRIPTS = {
  astro: /^---$([^]*?)^---$|<script>([^]*?)<\/script>/gm,
  mdx: /^(import .*)$/gm,
};

const copy = join(root, ".astro/layers");
rmSync(copy, { recursive: true, force: true });
cpSync(join(root, "src"), join(copy, "src"), { recursive: true });
process.chdir(copy);

for (const [extension, pattern] of Object.entries(SCRIPTS)) {
  for (const file of globSync(`src/**/*.${extension}`)) {
    const scripts = [...readFileSync(file, "utf8").matchAll(pattern)].map(([, a, b]) => a ?? b);
    writeFileSync(`${file}.ts`, scripts.join("\n"));
    rmSync(file);
  }
}

const options = { ...config.options, ruleSet: config, validate: true, outputType: "err" };
const { output, exitCode } = await cruise(["src"], options);
console.log(output.trim());
process.exitCode = exitCode === 0 ? 0 : 1;
