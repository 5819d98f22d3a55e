import { checkBoolean, Stored } from "../../browser/storage.ts";

/** Whether the reader's first answer to a prediction was right. */
export function predictionRecord(name: string): Stored<boolean> {
  return new Stored(`prediction.${name}`, 1, checkBoolean);
}
