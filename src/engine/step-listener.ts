/**
 * Hears what a structure does, one step at a time, with its operands and places. A class reports
 * with `this.onStep?.({ kind: … })`, which builds nothing when nobody listens.
 */
export type StepListener<Step> = (step: Step) => void;

export interface StepOptions<Step> {
  /** @internal */
  onStep?: StepListener<Step>;
}
