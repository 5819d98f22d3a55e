import type { Trial } from "./driver.ts";
import { Fault } from "./fault.ts";
import type { Snapshot } from "./report.ts";
import type { Mismatch, Rules } from "./rules.ts";
import type { Runner } from "./runner.ts";

/** A trial on both the learner's code and the engine, cut off where they part. */
export interface Played<Operation> {
  trial: Trial<Operation>;
  steps: { yours: Snapshot; expected: Snapshot }[];
  mismatch?: Mismatch<Operation>;
}

export async function play<Operation>(
  rules: Rules<Operation>,
  runner: Runner,
  trial: Trial<Operation>,
  allowance?: "brief",
): Promise<Played<Operation>> {
  const { size } = trial;
  const model = rules.model(size);
  const attempt = await runner.begin(allowance);
  const steps: Played<Operation>["steps"] = [];

  for (const operation of [undefined, ...trial.operations]) {
    const expected = model(operation);
    let yours: Snapshot | undefined;
    let fault: Fault | undefined;
    try {
      yours = operation === undefined ? attempt.start(size) : attempt.perform(operation);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      fault = error;
    }
    const before = steps.at(-1)?.expected;
    // After a fault there is nothing new to draw, so the last picture stands.
    const stopped = (): Snapshot => ({
      sketch: (steps.at(-1)?.yours ?? expected).sketch,
      readings: { result: "none: it stopped" },
      printed: fault?.isRunaway ? [] : attempt.printed(),
    });
    steps.push({ yours: yours ?? stopped(), expected });
    const reading = yours && firstDifference(yours, expected);
    if (fault ?? reading) {
      const operations = trial.operations.slice(0, steps.length - 1);
      return {
        trial: { size, operations },
        steps,
        mismatch: {
          language: runner.language,
          size,
          operations,
          reading,
          yours,
          fault,
          expected,
          before,
        },
      };
    }
  }
  return { trial, steps };
}

function firstDifference(yours: Snapshot, { readings }: Snapshot): string | undefined {
  return Object.keys(readings).find((name) => yours.readings[name] !== readings[name]);
}
