import type { Report } from "../report.ts";
import { RULES } from "../rules/index.ts";
import { Fault } from "../sandbox/fault.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { checkAgainstEngine } from "./check-against-engine.ts";
import { explainFault } from "./explain.ts";
import { scoreStrategy } from "./score-strategy.ts";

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
