import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isClutter, isJavaFile } from "../java/project/clutter.ts";
import type { Entry } from "../java/project/entry.ts";
import { commonFolder, readProject } from "../java/project/read-project.ts";
import type { SourceFile } from "../java/source.ts";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission was denied",
};

/** Reads the PATH arguments: files, folders and zips. */
export async function loadProject(paths: string[]): Promise<SourceFile[]> {
  try {
    const files = await readProject(entriesAt(paths));
    if (files.some(({ path }) => isJavaFile(path))) return files;
  } catch (cause) {
    const { code = "", path, message } = cause as NodeJS.ErrnoException;
    if (path === undefined) throw cause;
    throw new Error(`cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
  throw new Error(`there is no .java file in ${paths.join(" or ") || "the arguments"}.`);
}

function* entriesAt(paths: string[]): Generator<Entry> {
  const isZip = (path: string) => /\.zip$/i.test(path);
  const absolute = (path: string) => resolve(path).replaceAll("\\", "/");
  const root = commonFolder(paths.filter((path) => !isZip(path)).map(absolute));
  const visited = new Set<string>();
  for (const path of paths) {
    const name = isZip(path) ? basename(path) : absolute(path).slice(root.length);
    // What the reader has named is wanted, even if it is in a hidden folder.
    yield* entriesUnder(path, name.replace(/(?<=^|\/)\./g, "_"), visited);
  }
}

function* entriesUnder(location: string, path: string, visited: Set<string>): Generator<Entry> {
  const stats = statSync(location);
  if (stats.isFile()) yield { path, size: stats.size, read: () => readFileSync(location) };
  // A link may lead back to a folder above it.
  if (!stats.isDirectory() || visited.has(realpathSync(location))) return;
  visited.add(realpathSync(location));
  for (const name of readdirSync(location)) {
    const child = join(location, name);
    if (isClutter(`${name}/`) || !statSync(child, { throwIfNoEntry: false })) continue;
    yield* entriesUnder(child, `${path}/${name}`, visited);
  }
}
