// The sandbox runs the engine's own source, so the learner's SetOfInt is the one in the lessons.
import { transform } from "sucrase";

const SOURCES = import.meta.glob<string>(
  [
    "/src/components/figures/exercise/guest/*.ts",
    "/src/engine/{arguments,integers,iterator,limits,wording}.ts",
    "/src/engine/{hashing,sets}/*.ts",
    "/src/engine/taxman/{arithmetic,taxman}.ts",
    "/src/engine/tents/{matching,neighbours,position,problems,puzzle,referee,tent-tree}.ts",
  ],
  { query: "?raw", import: "default", eager: true },
);
const GUEST = "/src/components/figures/exercise/guest";

/** QuickJS has no `Intl`, which the engine uses only to put commas in its messages. */
const PRELUDE = `
  globalThis.Intl = { NumberFormat: class { format(value) { return String(value); } } };
  const loaded = {};
  function require(path) {
    if (!loaded[path]) modules[path]((loaded[path] = {}), require);
    return loaded[path];
  }`;

/** TypeScript as a function of `exports` and `require`, with every line where it was. */
export function compile(source: string): string {
  const { code } = transform(source, {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  return `(function (exports, require) {${code}\n})`;
}

function gather(path: string, modules: Map<string, string>): void {
  if (modules.has(path)) return;
  const source = SOURCES[path];
  if (source === undefined) throw new Error(`Add ${path} to the sandbox's sources.`);
  modules.set(path, "");
  const linked = compile(source).replace(/require\('(.+?)'\)/g, (_, relative: string) => {
    const { pathname } = new URL(relative, `file://${path}`);
    gather(pathname, modules);
    return `require("${pathname}")`;
  });
  modules.set(path, linked);
}

const bundles = new Map<string, string>();

/** A script whose value takes the learner's compiled code, and gives the harness that serves it. */
export function bundleFor(driver: string): string {
  const known = bundles.get(driver);
  if (known) return known;
  const modules = new Map<string, string>();
  const [harnessPath, driverPath] = [`${GUEST}/harness.ts`, `${GUEST}/${driver}.ts`];
  gather(harnessPath, modules);
  gather(driverPath, modules);
  const entries = [...modules].map(([path, code]) => `"${path}": ${code}`);
  const bundle = `(function (learners) {
    const modules = {${entries.join(",\n")}};${PRELUDE}
    return require("${harnessPath}").serve(require("${driverPath}").driver, learners);
  })`;
  bundles.set(driver, bundle);
  return bundle;
}
