import type { Trial } from "./driver.ts";
import type { Snapshot } from "./report.ts";
import { Fault } from "./fault.ts";
import type { Sandbox } from "./runners/quickjs/quickjs-runner.ts";
import type { Parting, Rules } from "./rules.ts";

/** A trial on both the learner's code and the engine, cut off where they part. */
export interface Played<Operation> {
  trial: Trial<Operation>;
  steps: { yours: Snapshot; expected: Snapshot }[];
  parting?: Parting<Operation>;
}

export async function play<Operation>(
  rules: Rules<Operation>,
  sandbox: Sandbox,
  trial: Trial<Operation>,
  polls?: number,
): Promise<Played<Operation>> {
  const { size } = trial;
  const model = rules.model(size);
  const ask = await sandbox.beginRun(polls);
  const steps: Played<Operation>["steps"] = [];

  for (const operation of [undefined, ...trial.operations]) {
    const expected = model(operation);
    let yours: Snapshot | undefined;
    let fault: Fault | undefined;
    try {
      yours = ask(
        operation === undefined ? { ask: "start", size } : { ask: "perform", operation },
      ) as Snapshot;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      fault = error;
    }
    const before = steps.at(-1)?.expected;
    // After a fault there is nothing new to draw, so the last picture stands.
    const stopped = (): Snapshot => ({
      sketch: (steps.at(-1)?.yours ?? expected).sketch,
      readings: { result: "none: it stopped" },
      printed: fault?.isRunaway ? [] : (ask({ ask: "printed" }) as string[]),
    });
    steps.push({ yours: yours ?? stopped(), expected });
    const reading = yours && firstDifference(yours, expected);
    if (fault ?? reading) {
      const operations = trial.operations.slice(0, steps.length - 1);
      return {
        trial: { size, operations },
        steps,
        parting: { operations, reading, yours, fault, expected, before },
      };
    }
  }
  return { trial, steps };
}

function firstDifference(yours: Snapshot, { readings }: Snapshot): string | undefined {
  return Object.keys(readings).find((name) => yours.readings[name] !== readings[name]);
}
