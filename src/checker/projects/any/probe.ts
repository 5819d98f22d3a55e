// Tries the simplest uses of a class, to learn which reading of it fits.
import { JavaFault } from "../../runners/java/java-fault.ts";
import type { JavaRunner } from "../../runners/java/java-runner.ts";
import { perform, type Call } from "../calls.ts";
import { isRunaway, play } from "../play.ts";
import type { Failure } from "../specification.ts";
import { fill, questions, usesOf } from "./calls-for.ts";
import { itemFor } from "./keys.ts";
import type { Method, Reading } from "./reading.ts";
import { isAdding, isChange, ROLES } from "./roles.ts";
import { specificationOf } from "./specification.ts";

/** In no order, and none of them an index of so short a list. */
const STORED = [7, 5, 8];
const ABSENT = 6;
/** After this many calls that never end, each further one is given up on much sooner. */
const PATIENCE = 3;
const SHORT_BUDGET = 20_000;

export class Prober {
  readonly runner: JavaRunner;
  private runaways = 0;

  constructor(runner: JavaRunner) {
    this.runner = runner;
  }

  attempt(operations: Call[], reading: Reading, choice = 1): Failure | undefined {
    const failure = play(specificationOf(reading), { size: [choice], operations }, this.runner);
    if (failure && isRunaway(failure) && ++this.runaways === PATIENCE)
      this.runner.budget = SHORT_BUDGET;
    return failure;
  }

  /** The instructions that some calls take, with those that make the structure. */
  costOf(operations: Call[], reading: Reading): number {
    this.runner.reset();
    const before = this.runner.instructions;
    const specification = specificationOf(reading);
    caught(() => {
      this.runner.keep(
        specification.variable,
        this.runner.evaluate(specification.create({ size: [], operations })[1]),
      );
      for (const call of operations) perform(call, specification.variable, this.runner);
    });
    return this.runner.instructions - before;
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

  /** Whether a question is also right when the structure is empty, the item is absent, or it is asked twice. */
  fitsFully(method: Method, reading: Reading): boolean {
    const asked = usesOf(method, [itemFor(ABSENT, reading.shape)], reading);
    const stored = sampleItems(reading);
    const again = usesOf(method, stored, reading);
    return !this.attempt(
      [...asked, ...fill(stored, reading), ...asked, ...again, ...again],
      reading,
    );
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
