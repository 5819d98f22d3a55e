import { decodeText } from "../../engine/decode-text.ts";
import { JAVA_LIMITS } from "../limits.ts";
import type { SourceFile } from "../source.ts";
import { isClutter, isJavaFile } from "./clutter.ts";
import type { Entry } from "./entry.ts";
import { entriesInZip } from "./zip.ts";

/**
 * The source and data files among those offered, from the deepest folder that holds them all. A zip
 * is opened unless it is inside a folder. Past a limit, it throws a `RangeError` for the reader.
 */
export async function readProject(
  offered: Iterable<Entry> | AsyncIterable<Entry>,
): Promise<SourceFile[]> {
  const wanted = new Map<string, Entry>();
  for await (const file of offered) {
    const isZip = /^[^/]*\.zip$/i.test(file.path);
    const entries = (isZip ? await entriesInZip(file) : [file]).filter(isWanted);
    for (const entry of isZip ? fromCommonFolder(entries) : entries) wanted.set(entry.path, entry);
    requireWithinLimits([...wanted.values()]);
  }
  const files: SourceFile[] = [];
  for (const { path, read } of fromCommonFolder([...wanted.values()])) {
    const text = decodeText(await read());
    if (isJavaFile(path)) files.push({ path: path.replace(/java$/i, "java"), text });
    else if (!text.includes("\0")) files.push({ path, text });
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function isWanted({ path }: Entry): boolean {
  return !path.endsWith("/") && !isClutter(path);
}

export function requireWithinLimits(files: Pick<Entry, "path" | "size">[]): void {
  if (files.length > JAVA_LIMITS.files) {
    throw new RangeError(
      `The project has more than ${JAVA_LIMITS.files} files, which is the limit.`,
    );
  }
  if (files.reduce((sum, { size }) => sum + size, 0) <= JAVA_LIMITS.sourceBytes) return;
  const largest = files.reduce((most, file) => (file.size > most.size ? file : most));
  const limit = JAVA_LIMITS.sourceBytes / 2 ** 20;
  throw new RangeError(
    `The project is larger than ${limit} MB, which is the limit. Its largest file is ${largest.path}.`,
  );
}

function fromCommonFolder(entries: Entry[]): Entry[] {
  const folder = commonFolder(entries.map(({ path }) => path));
  return entries.map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));
}

/** The deepest folder that holds every path, with its last `/`. */
export function commonFolder(paths: string[]): string {
  const parentOf = (path: string) => path.replace(/[^/]*.$/s, "");
  let folder = parentOf(paths[0] ?? "");
  for (const path of paths) while (!path.startsWith(folder)) folder = parentOf(folder);
  return folder;
}
