/**
 * Hears what a structure does, one step at a time, as plain data. A class reports with
 * `this.observer?.({ kind: … })`, which builds nothing when nobody listens.
 */
export type Observer<Step> = (step: Step) => void;

export interface Observed<Step> {
  /** @internal */
  observer?: Observer<Step>;
}
