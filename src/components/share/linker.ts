import type { Figure } from "../player/figure.ts";
import type { View } from "../player/run.ts";

/** How one kind of figure goes into a link and comes out of one. Its data is a released format. */
export interface Linker {
  /** What is on show, as JSON that leaves out whatever can be worked out again. */
  pack(): unknown;
  /** Changes nothing, and throws if the data is not what `pack` could have made. */
  unpack(data: unknown): Visit;
}

export interface Visit {
  /** Code that came in the link. `show` would run it, so the reader is asked first. */
  code?: string;
  /** Set if the figure will not display that code, so the notice must go on doing so. */
  keepsCodeInView?: boolean;
  show(step: number): void | Promise<void>;
}

/** A visit to a scenario. The page's own is used if it is the same, since questions are asked of it. */
export function visitTo<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  scenario: Scenario,
): Visit {
  const own = figure.opening.scenario;
  return { show: (step) => figure.visit(isSame(scenario, own) ? own : scenario, step) };
}

/** Whether two pieces of JSON say the same. A missing field is as good as an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...names].every((name) => isSame(Reflect.get(a, name), Reflect.get(b, name)));
}
