// Prints each target beside its result. `npm run bench -- table pages` runs only those.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".js") && file !== "run.js")
  .map((file) => file.replace(".js", ""));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. They are: ${all.join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of wanted) {
  console.log(`\n${name}`);
  const { default: measure } = await import(`./${name}.js`);
  for (const { what, target, result, met } of await measure()) {
    const verdict = target && met !== undefined ? (met ? "met " : "MISS") : "    ";
    console.log(`  ${verdict}  ${what}: ${result}${target ? ` (target: ${target})` : ""}`);
  }
}
