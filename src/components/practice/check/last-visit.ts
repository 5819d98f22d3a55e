// The page as the reader left it, for the Back button. A reload checks the files again instead.
import { parseStored } from "../../browser/storage.ts";
import { readInTab, writeInTab } from "../../browser/tab-storage.ts";
import type { Outcome } from "./outcome.ts";
import type { Submission } from "./submission.ts";

const NAME = "check.visit";

export interface Visit {
  /** It differs from the outcome's if the report is out of date. */
  submission: Submission;
  outcome: Outcome;
  /** Whether each part of the report that the reader opened or closed is open. */
  opened: Record<string, boolean>;
  /** From the top of the window to the top of the project, in pixels. */
  top: number;
}

export function keepVisit(visit: Visit): void {
  writeInTab(NAME, 1, JSON.stringify(visit));
}

/** Nothing, unless the reader came by Back or Forward. */
export function visitReturnedTo(): Visit | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type !== "back_forward") return undefined;
  return parseStored(readInTab(NAME, 1), (visit) => visit as Visit);
}
