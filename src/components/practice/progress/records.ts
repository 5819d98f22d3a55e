// Each lesson and question has an entry of its own, so that two open tabs write to different places
// unless they show the same thing.
import { demand, Stored } from "../../browser/storage.ts";

function checkBoolean(value: unknown): boolean {
  demand(typeof value === "boolean");
  return value;
}

/** Whether the reader has reached the end of the lesson. */
export function lessonRecord(slug: string): Stored<boolean> {
  return new Stored(`lesson.${slug}`, 1, checkBoolean);
}

/** Whether the reader's first answer to a prediction was right. */
export function predictionRecord(name: string): Stored<boolean> {
  return new Stored(`prediction.${name}`, 1, checkBoolean);
}
