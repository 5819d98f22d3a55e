// Provides a Node that the build tools accept, and the packages installed under it.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attemptNpm, fail, installFromConda, onWindows, root } from "./shell.mjs";

const PINNED_NODE = "24.21.0";
/** The oldest release of each major version that Astro, Vitest and ESLint all support. */
const OLDEST = { 22: "22.23.4", 24: "24.16.0", 26: "26.3.0" };

const condaFolder = join(root, ".toolchain", "conda");
const npmFolder = join(root, ".toolchain", "npm");
const keptNodes = [
  join(condaFolder, onWindows ? "node.exe" : "bin/node"),
  join(npmFolder, "node_modules/node/bin", onWindows ? "node.exe" : "node"),
];

export function isNewEnough(version) {
  const major = Number.parseInt(version);
  if (!(major in OLDEST)) return major > 26;
  return version.localeCompare(OLDEST[major], "en", { numeric: true }) >= 0;
}

function versionOf(node) {
  return spawnSync(node, ["-p", "process.versions.node"], { encoding: "utf8" }).stdout?.trim();
}

const findKeptNode = () => keptNodes.find((node) => isNewEnough(versionOf(node) ?? ""));

function nodeFromConda() {
  installFromConda(condaFolder, "nodejs=24");
  return findKeptNode();
}

function nodeFromNpm() {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  attemptNpm(process.execPath, "install", "--prefix", npmFolder, ...quiet, `node@${PINNED_NODE}`);
  return findKeptNode();
}

/** The path of a Node that can build the project. */
export function provideNode() {
  if (isNewEnough(process.versions.node)) return process.execPath;
  console.error(
    `The build tools do not run on Node ${process.versions.node}: using 24 in .toolchain/`,
  );
  return (
    findKeptNode() ??
    nodeFromConda() ??
    nodeFromNpm() ??
    fail("Node 24 could not be fetched. Install it from https://nodejs.org and try again.")
  );
}

/** Whether npm has just installed this project's own packages, and is now running `prepare`. */
export function followsInstall(env = process.env) {
  return (
    env.npm_lifecycle_event === "prepare" &&
    ["install", "ci"].includes(env.npm_command) &&
    env.npm_config_local_prefix === root &&
    env.npm_config_global !== "true"
  );
}

/** Installs the packages, unless this lockfile has been installed under this Node already. */
export function providePackages(node) {
  const stampFile = join(root, "node_modules", ".installed");
  const stamp = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .update(versionOf(node))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const hasBuildTools = existsSync(join(root, "node_modules", "astro"));
  const npmHasDoneIt = followsInstall() && node === process.execPath && hasBuildTools;
  // With scripts on, `prepare` would start this launcher again.
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"];
  if (!npmHasDoneIt && !attemptNpm(node, "ci", ...flags))
    fail("The packages could not be installed; see above.");
  writeFileSync(stampFile, stamp);
}
