import { requireWithinLimits } from "../../../../java/project/read-project.ts";
import type { Project } from "../project.ts";

/** Throws a `RangeError` for the reader if a project has too many files, or is too large. */
export function requireRoomFor({ files }: Project): void {
  const encoder = new TextEncoder();
  requireWithinLimits(files.map(({ path, text }) => ({ path, size: encoder.encode(text).length })));
}
