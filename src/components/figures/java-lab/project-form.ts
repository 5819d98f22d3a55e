// A project as JSON, in storage and in links. It is a released format.
import * as z from "zod/mini";
import { count, listed, shorten } from "../../../engine/wording.ts";
import { withPlainLineBreaks, type Project } from "./project.ts";

const file = z.strictObject({ path: z.string().check(z.minLength(1)), text: z.string() });

export const projectFields = {
  files: z.pipe(
    z.array(file).check(
      z.minLength(1),
      z.refine((files) => new Set(files.map(({ path }) => path)).size === files.length),
    ),
    z.transform((files) => files.map(withPlainLineBreaks)),
  ),
  main: z.optional(z.string()),
  args: z.optional(z.string()),
};

/** Throws if the text is not a project. */
export function readStoredProject(text: string): Project {
  return z.strictObject(projectFields).parse(JSON.parse(text));
}

/** A few words by which the reader will know a project. */
export function describeProject({ files }: Project): string {
  const names = files.map(({ path }) => shorten(path, 40));
  const lines = files.reduce((sum, { text }) => sum + text.trimEnd().split("\n").length, 0);
  return `${listed(names, 3)}, of ${count(lines, "line")}`;
}
