import { assertForm } from "../../browser/storage.ts";

interface Tally {
  right: number;
  asked: number;
}

/** The tally is of all answers, including any that were saved before seeds were. */
export interface DrillRecord extends Tally {
  /** Each seed, with "1" or "0" for each of its answers so far. The seed last used comes last. */
  seeds?: [seed: string, marks: string][];
}

export function checkDrillRecord(value: unknown): DrillRecord {
  const { right, asked, seeds } = value as DrillRecord;
  assertForm(Number.isInteger(right) && Number.isInteger(asked) && right >= 0 && right <= asked);
  assertForm(seeds?.every(([seed, marks]) => isText(seed) && isText(marks)) ?? true);
  return { right, asked, seeds };
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}
