import { planAny } from "./any/plan.ts";
import { planHashTable } from "./hash-table/plan.ts";
import type { CheckEvent, ClassReport } from "./report.ts";
import { planTaxman } from "./taxman/plan.ts";
import type { Workspace } from "./workspace.ts";

/** The first that recognises the files checks them. */
const PLANNERS = [planHashTable, planTaxman, planAny];

/** Checks a student's files, a class at a time. The same files always get the same reports. */
export function* checkProject(workspace: Workspace): Generator<CheckEvent> {
  const files = workspace.files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  for (const planner of PLANNERS) {
    const plan = planner({ ...workspace, files });
    if (!plan) continue;
    yield { kind: "plan", project: plan.project, classes: plan.classes.map(({ name }) => name) };
    const reports: ClassReport[] = [];
    for (const each of plan.classes) {
      const report = each.check(reports);
      reports.push(report);
      yield { kind: "class", report };
    }
    return;
  }
  throw new RangeError(
    "There is nothing here to check. Setpiece checks the hash-table project, the Taxman project, and any class that is a set, a map or a list.",
  );
}
