// Tries the simplest uses of a class, to learn which reading of it fits.
import { JavaFault } from "../../runners/java/java-fault.ts";
import type { JavaRunner } from "../../runners/java/java-runner.ts";
import { perform, type Call } from "../calls.ts";
import { play } from "../play.ts";
import type { Failure } from "../specification.ts";
import { fill, questions, usesOf } from "./calls-for.ts";
import { itemFor } from "./keys.ts";
import type { Method, Reading } from "./reading.ts";
import { isAdding, isChange, ROLES } from "./roles.ts";
import { specificationOf } from "./specification.ts";

/** In no order, and none of them an index of so short a list. */
const STORED = [7, 5, 8];
const ABSENT = 6;
/** A probe is a few calls on a few items, so one that takes longer than this, beyond making the structure, never ends. */
const PROBE_BUDGET = 20_000;

export class Prober {
  readonly runner: JavaRunner;
  /** The instructions that it takes to make the structure. */
  creationCost = 0;

  constructor(runner: JavaRunner) {
    this.runner = runner;
  }

  /** Makes one structure, to fit the budget to it. Gives the reason if that cannot be done. */
  calibrate(reading: Reading): JavaFault | undefined {
    const [, term] = specificationOf(reading).create({ size: [], operations: [] });
    const before = this.runner.instructions;
    const fault = caught(() => this.runner.evaluate(term));
    this.creationCost = this.runner.instructions - before;
    this.runner.budget = PROBE_BUDGET + 10 * this.creationCost;
    return fault;
  }

  attempt(operations: Call[], reading: Reading, choice = 1): Failure | undefined {
    return play(specificationOf(reading), { size: [choice], operations }, this.runner);
  }

  /** What one more call throws, whatever the model says of it. */
  faultOf(earlier: Call[], call: Call, reading: Reading): JavaFault | undefined {
    if (this.attempt(earlier, reading)) return undefined;
    return caught(() => perform(call, reading.shape.kind, this.runner));
  }

  /** The share of a method's simplest uses that go wrong, from 0 to 1. */
  misfit(method: Method, reading: Reading): number {
    const probes = [1, STORED.length].flatMap((length) => {
      const stored = sampleItems(reading).slice(0, length);
      const items = [...stored, itemFor(ABSENT, reading.shape)];
      const takesIndex = ROLES[method.role].parameters.includes("index");
      const uses = usesOf(
        method,
        isAdding(method.role) ? items.slice(-1) : takesIndex ? items : stored,
        reading,
        length,
      );
      const after = isChange(method.role) ? questions(items, reading) : [];
      return uses.map((call) => [...fill(stored, reading), call, ...after]);
    });
    return probes.filter((calls) => this.attempt(calls, reading)).length / probes.length;
  }

  /** Whether it is also right about an empty structure and an item that is not there. */
  fitsAbsence(method: Method, reading: Reading): boolean {
    const asked = usesOf(method, [itemFor(ABSENT, reading.shape)], reading);
    return !this.attempt([...asked, ...fill(sampleItems(reading), reading), ...asked], reading);
  }
}

export const sampleItems = ({ shape }: Reading) => STORED.map((number) => itemFor(number, shape));

function caught(action: () => unknown): JavaFault | undefined {
  try {
    action();
    return undefined;
  } catch (fault) {
    if (fault instanceof JavaFault) return fault;
    throw fault;
  }
}
