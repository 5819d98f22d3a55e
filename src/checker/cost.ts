// Compares the work of the same calls on a small structure and on a large one.
import { withCommas } from "../engine/integers.ts";
import { fromMarkup } from "../engine/sentence.ts";
import { Fault } from "./fault.ts";
import type { Report } from "./report.ts";
import type { CostRule } from "./rules.ts";
import type { Runner } from "./runner.ts";

/** At neither size is a table about to grow. */
const [SMALL, LARGE] = [32, 512];
/** Work that grows as a higher power of the size than this is too much. */
const MOST_POWER = { "O(1)": 0.4, "O(n)": 1.4 };

/** Undefined if the code keeps the rule. */
export async function checkCost(rule: CostRule, runner: Runner): Promise<Report | undefined> {
  const { workload, unit, required, hint } = rule;
  const failure = (evidence: string): Report => ({
    passed: false,
    headline: "Not yet: it is right, but does too much work",
    detail: fromMarkup(`\`${workload}\` must be ${required}. ${evidence}`),
    hint,
  });
  try {
    const least = await runner.measure(workload, SMALL);
    const most = await runner.measure(workload, LARGE);
    if (most / least <= (LARGE / SMALL) ** MOST_POWER[required]) return undefined;
    return failure(
      `The same calls took ${withCommas(least)} steps with ${SMALL} ${unit}, and ${withCommas(most)} steps with ${LARGE} ${unit}.`,
    );
  } catch (error) {
    if (!(error instanceof Fault) || error.kind !== "time") throw error;
    return failure(`With up to ${LARGE} ${unit}, it took so many steps that it was stopped.`);
  }
}
