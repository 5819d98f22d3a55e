import type { Report } from "./report.ts";
import { RULES } from "../components/figures/exercise/rules/index.ts";
import { Fault } from "./fault.ts";
import { Sandbox } from "./runners/quickjs/quickjs-runner.ts";
import { checkAgainstEngine } from "./check-against-engine.ts";
import { explainFault } from "./explain.ts";
import { scoreStrategy } from "./exercises/taxman-strategy/score.ts";

/** Checks the learner's code for an exercise. The one with no rules to follow is scored. */
export async function check(
  slug: string,
  source: string,
  wasmModule?: WebAssembly.Module,
): Promise<Report> {
  const rules = RULES[slug];
  const sandbox = new Sandbox(rules?.driver ?? slug, source, wasmModule);
  try {
    // Code that fails as it loads has no operation to blame.
    (await sandbox.beginRun())({ ask: "load" });
    return await (rules ? checkAgainstEngine(rules, sandbox, source) : scoreStrategy(sandbox));
  } catch (error) {
    if (error instanceof Fault) return explainFault(error, source);
    throw error;
  }
}
