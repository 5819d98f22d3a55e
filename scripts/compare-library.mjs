// Writes down what JDK 17 has and the Java library lacks. With --check, fails if that is out of date.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { findJdk } from "./jdk.mjs";
import { fail, root } from "./shell.mjs";

const library = join(root, "src/java/library");
const target = join(library, "jdk-names.ts");

const { java } = findJdk() ?? fail("This needs JDK 17. Install it, or set JAVA_HOME.");
const program = join(root, "scripts/compare-library/CompareLibrary.java");
const { status, stdout, stderr } = spawnSync(java, [program, library], { encoding: "utf8" });
if (status !== 0) fail(stderr);

function table(wanted) {
  const rows = stdout.split(/\r?\n/).map((line) => line.split(" "));
  const entries = rows
    .filter(([kind]) => kind === wanted)
    .map(([, name, ...names]) => [name, names.join(" ")]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}

const text = await format(
  `// Written by scripts/compare-library.mjs. Run it again when the library gains a class or a member.

  /** The public classes of the JDK's most used packages. */
  export const JDK_CLASSES: Record<string, string> = ${table("package")};

  /** The JDK's packages under each prefix. */
  export const JDK_PACKAGES: Record<string, string> = ${table("packages")};

  /**
   * For each class of the library, the JDK's members that it lacks, besides Object's. After the colon
   * is a letter for each parameter: p for a primitive, s for a string, a for an array, o for any other.
   */
  export const MISSING_MEMBERS: Record<string, string> = ${table("class")};`,
  { ...(await resolveConfig(target)), filepath: target },
);

if (!process.argv.includes("--check")) writeFileSync(target, text);
else if (readFileSync(target, "utf8") !== text) {
  fail("src/java/library/jdk-names.ts is out of date. Run `node scripts/compare-library.mjs`.");
}
