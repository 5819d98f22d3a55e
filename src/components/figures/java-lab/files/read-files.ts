// Files that the reader chose or dropped, as a project's files.
import { isClutter, isJavaFile } from "../../../../java/project/clutter.ts";
import type { Entry } from "../../../../java/project/entry.ts";
import { readProject } from "../../../../java/project/read-project.ts";
import type { SourceFile } from "../../../../java/source.ts";
import type { Offered } from "../../../browser/files.ts";
import { withPlainLineBreaks } from "../project.ts";

/** Throws a `RangeError` for the reader if there is nothing to read, or too much. */
export async function readFiles(offered: Offered[], mayBeOnlyData: boolean): Promise<SourceFile[]> {
  const files = await readProject(entriesOf(offered)).catch((cause: unknown) => {
    if (cause instanceof RangeError) throw cause;
    throw new RangeError("The browser could not read that. Choose it again.", { cause });
  });
  if (!files.some(({ path }) => mayBeOnlyData || isJavaFile(path)))
    throw new RangeError("There is no .java file there. Choose the source, not .class files.");
  return files.map(withPlainLineBreaks);
}

async function* entriesOf(offered: Offered[]): AsyncGenerator<Entry> {
  for (const each of offered) {
    if (each instanceof File) yield entryOf(each, each.webkitRelativePath || each.name);
    else yield* entriesIn(each);
  }
}

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<Entry> {
  const reader = folder.createReader();
  const readSome = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  for (let some = await readSome(); some.length > 0; some = await readSome()) {
    for (const child of some) {
      const path = child.fullPath.slice(1);
      if (child.isFile) {
        const entry = child as FileSystemFileEntry;
        yield entryOf(await new Promise<File>(entry.file.bind(entry)), path);
      } else if (!isClutter(`${path}/`)) yield* entriesIn(child as FileSystemDirectoryEntry);
    }
  }
}

function entryOf(file: File, path: string): Entry {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}
