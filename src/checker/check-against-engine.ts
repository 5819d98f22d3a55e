import { Random } from "../engine/random.ts";
import { count } from "../engine/wording.ts";
import type { Trial } from "./driver.ts";
import type { Report } from "./report.ts";
import type { Sandbox } from "./runners/quickjs/quickjs-runner.ts";
import { comparisonOf, explainFailure } from "./explain.ts";
import { play } from "./play.ts";
import type { Rules } from "./rules.ts";
import { shrink } from "./shrink.ts";

/** The same trials every time, so that a verdict changes only when the code does. */
const SEED = "exercises";

export async function checkAgainstEngine<Operation>(
  rules: Rules<Operation>,
  sandbox: Sandbox,
  source: string,
): Promise<Report> {
  async function* trials() {
    yield* rules.trials(new Random(SEED));
    yield* (await sandbox.beginRun())({ ask: "suspects" }) as Trial<Operation>[];
    yield rules.example;
  }

  let agreed = 0;
  for await (const trial of trials()) {
    if (rules.allows?.(trial) === false) continue;
    const played = await play(rules, sandbox, trial);
    if (played.parting) return explainFailure(rules, await shrink(rules, sandbox, played), source);
    agreed++;
  }
  return {
    passed: true,
    headline: "Your code passes",
    detail: [`It did as expected in all ${count(agreed, "sequence")} of operations. Here is one.`],
    comparison: comparisonOf(rules, await play(rules, sandbox, rules.example)),
  };
}
