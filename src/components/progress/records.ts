// Each lesson, question, drill and exercise has an entry of its own, so that two open tabs write
// to different places unless they show the same thing.
import { demand, Stored } from "../browser/storage.ts";

export interface DrillRecord {
  right: number;
  asked: number;
}

/** A record has one place for another version, so several share it with this between them. */
export const DIVIDER = "\n\n// ======== Another version ========\n\n";

export interface CodeRecord {
  code: string;
  /** Whether any version of the code has ever passed. */
  passed: boolean;
  /** The best percentage so far, for an exercise that is scored. */
  score?: number;
  /** A version that another tab or an imported file would otherwise have overwritten. */
  other?: string;
}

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

export function drillRecord(slug: string): Stored<DrillRecord> {
  return new Stored(`drill.${slug}`, 1, (value) => {
    const { right, asked } = value as DrillRecord;
    demand(Number.isInteger(right) && Number.isInteger(asked) && right >= 0 && right <= asked);
    return { right, asked };
  });
}

export function codeRecord(slug: string): Stored<CodeRecord> {
  return new Stored(`code.${slug}`, 1, (value) => {
    const { code, passed, score, other } = value as Record<keyof CodeRecord, unknown>;
    demand(typeof code === "string" && typeof passed === "boolean");
    demand(score === undefined || typeof score === "number");
    demand(other === undefined || typeof other === "string");
    return { code, passed, score, other };
  });
}
