// A hash-table project with three faults, for a visitor who has no files.
import type { Submission } from "./submission.ts";

const FOLDER = "sample/";
const sources = import.meta.glob<string>("./sample/*.java", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const SAMPLE: Submission = {
  files: Object.entries(sources).map(([path, text]) => ({ path: path.slice("./".length), text })),
};

/** Edited or not. A reader's own files never all lie in one folder, since reading them drops it. */
export function isFromSample({ files }: Submission): boolean {
  return files.every(({ path }) => path.startsWith(FOLDER));
}
