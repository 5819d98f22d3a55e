import type { Random } from "../../engine/random.ts";
import type { Value } from "../../java/vm/values.ts";
import type { Trial } from "../driver.ts";
import type { JavaFault } from "../runners/java/java-fault.ts";
import type { JavaRunner, Result } from "../runners/java/java-runner.ts";
import type { Term } from "../runners/java/terms.ts";
import type { Call } from "./calls.ts";
import type { Evidence } from "./evidence.ts";
import type { Expectation } from "./expectations.ts";
import type { Growth, Lesson } from "./report.ts";

/** A plain model of the structure, which follows one trial. */
export interface Model {
  /** Carries the call out. Gives nothing if no rule says what the call does, and it is then left out. */
  expect(call: Call): Expectation | undefined;
  /** Hears what the student's class gave, when that was right. */
  observe?(call: Call, result: Result): void;
}

/** A trial that is cut off at the call that went wrong. With no calls, the constructor did. */
export interface Failure {
  trial: Trial<Call>;
  expectation: Expectation;
  got: string;
  fault?: JavaFault;
}

/** A shortest failure, with the means to look into it. */
export interface Inquiry extends Failure {
  /** The call that went wrong, and those before it. */
  last: Call | undefined;
  earlier: Call[];
  evidence: Evidence;
  /** Whether these other calls go right, on the same kind of structure unless a size is given. */
  passes: (calls: Call[], size?: number[]) => boolean;
  /** The student's own object, after so many of the calls. */
  structureAfter: (calls: number) => Value;
}

/** Why a call went wrong. Failures with one hint, or one `family`, are one finding. */
export interface Cause {
  hint: string;
  family?: string;
  lesson?: Lesson;
  /** The line that shows it. */
  place?: { path: string; line: number };
  /** The index of the call that damaged the structure, if an earlier one did. */
  culprit?: number;
}

/** A limit on how a call's work may grow with the structure. */
export interface CostRule {
  required: Growth["required"];
  /** The calls whose average work is measured, on a structure of this size. */
  calls(size: number): Call[];
  /** Such as "of an item that is not there". */
  remark?: string;
}

/** What a correct class does. */
export interface Specification {
  className: string;
  /** What the structure is called in a failing case. */
  variable: string;
  /** The type of that variable, and the `new` that fills it. */
  create(trial: Trial<Call>): [type: string, term: Term];
  /** Short ones first. */
  trials(random: Random): Iterable<Trial<Call>>;
  model(trial: Trial<Call>, runner: JavaRunner): Model;
  /** Whether it may change the structure. */
  isMutator(call: Call): boolean;
  /** The call as this class needs it written, if a plain number would choose another overload. */
  adapt?(call: Call, evidence: Evidence): Call;
  /** Calls that are like this one, but easier to read. */
  simpler?(call: Call): Call[];
  diagnose(inquiry: Inquiry): Cause | undefined;
  cost?: {
    unit: string;
    /** Makes a structure of this size. */
    fill(size: number): Trial<Call>;
    rules: CostRule[];
    lesson?: Lesson;
  };
  /** Methods that may be left as stubs. */
  optional?: string[];
  tried: string[];
  notTried: string[];
}
