import { Random } from "../engine/random.ts";
import { count } from "../engine/wording.ts";
import type { Trial } from "./driver.ts";
import type { Exercise } from "./exercise.ts";
import { comparisonOf, exampleOf, explainFailure } from "./explain.ts";
import { play } from "./play.ts";
import type { Report } from "./report.ts";
import type { Rules } from "./rules.ts";
import type { Runner } from "./runner.ts";
import { shrink } from "./shrink.ts";

/** The same trials every time, so that a verdict changes only when the code does. */
const SEED = "exercises";

export function comparedWithEngine<Operation>(
  rules: Rules<Operation>,
): Pick<Exercise, "example" | "check"> {
  return {
    example: () => exampleOf(rules),
    check: (runner, source) => checkAgainstEngine(rules, runner, source),
  };
}

async function checkAgainstEngine<Operation>(
  rules: Rules<Operation>,
  runner: Runner,
  source: string,
): Promise<Report> {
  async function* trials() {
    yield* rules.trials(new Random(SEED));
    yield* (await runner.suspects()) as Trial<Operation>[];
    yield rules.example;
  }

  let agreed = 0;
  for await (const trial of trials()) {
    if (rules.allows?.(trial) === false) continue;
    const played = await play(rules, runner, trial);
    if (played.mismatch) return explainFailure(rules, await shrink(rules, runner, played), source);
    agreed++;
  }
  return {
    passed: true,
    headline: "Your code passes",
    detail: [`It did as expected in all ${count(agreed, "sequence")} of operations. Here is one.`],
    comparison: comparisonOf(rules, await play(rules, runner, rules.example)),
  };
}
