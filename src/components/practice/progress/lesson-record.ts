import { checkBoolean, Stored } from "../../browser/storage.ts";

/** Whether the reader has reached the end of the lesson. */
export function lessonRecord(slug: string): Stored<boolean> {
  return new Stored(`lesson.${slug}`, 1, checkBoolean);
}
