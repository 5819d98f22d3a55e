// Provides JDK 17, which the release tests and the benchmark compare the Java machine with.
import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { canUseApt, fail, findOnPath, installFromApt, installFromConda, root } from "./shell.mjs";

const keptFolder = join(root, ".toolchain", "jdk");
const DEBIAN_HOME = `/usr/lib/jvm/java-17-openjdk-${process.arch === "x64" ? "amd64" : process.arch}`;

/** The paths of `java` and `javac`. Other versions word their exceptions differently. */
export function findJdk() {
  const onPath = findOnPath("javac");
  const homes = [
    process.env.JAVA_HOME,
    onPath && dirname(dirname(onPath)),
    DEBIAN_HOME,
    keptFolder,
  ];
  return homes
    .filter(Boolean)
    .map((home) => ({ java: join(home, "bin", "java"), javac: join(home, "bin", "javac") }))
    .find(({ javac }) => /^javac 17\b/.test(spawnSync(javac, ["-version"]).stdout ?? ""));
}

export function provideJdk() {
  if (findJdk()) return;
  console.log("No JDK 17 on PATH or in JAVA_HOME: installing one.");
  if (!(canUseApt() && installFromApt("openjdk-17-jdk-headless")))
    installFromConda(keptFolder, "openjdk=17");
  if (!findJdk()) fail("This needs JDK 17. Install it, or set JAVA_HOME.");
}
