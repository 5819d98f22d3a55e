import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
export const onWindows = process.platform === "win32";

/** `npm pack` prints the tarball's name, or JSON, which nothing else may run into. */
export const stdio = ["inherit", process.env.npm_lifecycle_event === "prepare" ? 2 : 1, 2];

/** Runs a program in the project's folder, and tells whether it succeeded. */
export function attempt(program, ...args) {
  return spawnSync(program, args, { cwd: root, stdio }).status === 0;
}

/** Runs npm under the given Node, which decides the native packages that npm picks. */
export function attemptNpm(node, ...command) {
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down.
  const args = [...command, "--global=false", "--location=project", "--dry-run=false"];
  const npm = process.env.npm_execpath;
  return npm ? attempt(node, npm, ...args) : attempt("npm", ...args);
}

export function findOnPath(program) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, onWindows ? `${program}.exe` : program))
    .find((path) => existsSync(path));
}

export const canUseApt = () => process.getuid?.() === 0 && findOnPath("apt-get");

/** Installs the first of these packages that Debian has, and tells whether one was installed. */
export function installFromApt(...names) {
  return (
    attempt("apt-get", "update", "-qq") &&
    names.some((name) => attempt("apt-get", "install", "-qqy", "--no-install-recommends", name))
  );
}

/** Installs a package of conda-forge in a folder of its own, and tells whether that succeeded. */
export function installFromConda(folder, name) {
  if (!findOnPath("micromamba")) return false;
  rmSync(folder, { recursive: true, force: true });
  return attempt("micromamba", "create", "-yq", "-p", folder, "-c", "conda-forge", name);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
