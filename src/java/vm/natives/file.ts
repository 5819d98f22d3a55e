// A program can read only the files of its own project.
import type { SourceFile } from "../../source.ts";
import type { NativeContext, Natives } from "../native.ts";
import type { JavaString } from "../values.ts";
import { newStringArray, newUtf8Array } from "./arrays.ts";

export const FILE: Natives[string] = {
  bytesAt(context, path: JavaString) {
    const file = fileAt(context, path.text);
    return file ? newUtf8Array(context, file.text) : null;
  },

  namesIn(context, path: JavaString) {
    const folder = resolve(path.text);
    const prefix = folder === "" ? "" : `${folder}/`;
    const names = context.files
      .filter((file) => file.path.startsWith(prefix))
      .map((file) => file.path.slice(prefix.length).replace(/\/.*/, ""));
    return names.length > 0 ? newStringArray(context, [...new Set(names)]) : null;
  },
};

function fileAt({ files }: NativeContext, path: string): SourceFile | undefined {
  const resolved = resolve(path);
  return files.find((file) => file.path === resolved);
}

/** The project's folder is both the root and the working folder. */
function resolve(path: string): string {
  const names: string[] = [];
  for (const name of path.split(/[/\\]/)) {
    if (name === "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}
