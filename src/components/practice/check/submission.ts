// What the student hands to the checker. As JSON in storage, it is a released format.
import * as z from "zod/mini";
import type { Corrections } from "../../../checker/projects/report.ts";
import type { SourceFile } from "../../../java/source.ts";
import { projectFields } from "../../figures/java-lab/project-form.ts";

export interface Submission {
  files: SourceFile[];
  corrections?: Corrections;
}

const form = z.strictObject({
  files: projectFields.files,
  corrections: z.optional(z.record(z.string(), z.record(z.string(), z.string()))),
});

/** Throws if the text is not a submission. */
export function readSubmission(text: string): Submission {
  return form.parse(JSON.parse(text));
}

export function writeSubmission({ files, corrections }: Submission): string {
  return JSON.stringify({ files: files.map(({ path, text }) => ({ path, text })), corrections });
}

export function withRole(
  submission: Submission,
  className: string,
  method: string,
  role: string,
): Submission {
  const { corrections } = submission;
  const roles = { ...corrections?.[className], [method]: role };
  return { ...submission, corrections: { ...corrections, [className]: roles } };
}

/** Where a line of a file is after some editing: the nearest that reads the same, if any does. */
export function lineAfterEdits(line: number, before: string, after: string): number {
  const linesOf = (text: string) => text.split("\n").map((each) => each.trim());
  const [old, now] = [linesOf(before), linesOf(after)];
  const isRestSame = old.slice(line - 1).join("\n") === now.slice(line - 1 - old.length).join("\n");
  if (isRestSame) return line + now.length - old.length;
  const same = now.flatMap((text, index) => (text === old[line - 1] ? index + 1 : []));
  const [nearest] = same.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return nearest ?? Math.min(line, now.length);
}
