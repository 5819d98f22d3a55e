import { EXERCISES } from "./catalogue.ts";
import { explainFault } from "./explain.ts";
import { Fault } from "./fault.ts";
import type { Report } from "./report.ts";
import type { Runner } from "./runner.ts";

/** Checks the learner's code for an exercise. `runner` runs that same code. */
export async function check(slug: string, source: string, runner: Runner): Promise<Report> {
  const exercise = EXERCISES.find((each) => each.slug === slug);
  if (!exercise) throw new Error(`There is no exercise named ${slug}.`);
  try {
    // Code that fails as it loads has no operation to blame.
    await runner.load();
    return await exercise.check(runner, source);
  } catch (error) {
    if (error instanceof Fault) return explainFault(error, source, runner.language);
    throw error;
  }
}
