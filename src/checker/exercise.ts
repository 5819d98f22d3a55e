import type { Comparison, Report } from "./report.ts";
import type { Runner } from "./runner.ts";

export interface Exercise {
  /** Its folder's name. Its page is `/code/<slug>/`. */
  slug: string;
  title: string;
  summary: string;
  /** The slug of the lesson that teaches it. */
  lesson: string;
  /** Correct code at work, for the page to open with. */
  example(): Comparison;
  /** `source` is the code that the runner runs, which a hint may look at. */
  check(runner: Runner, source: string): Promise<Report>;
}
