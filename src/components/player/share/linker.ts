import type { Visit } from "../connection.ts";
import type { Figure } from "../figure.ts";
import type { View } from "../run.ts";

/** A visit to a scenario. The page's own is used if it is the same, since questions are asked of it. */
export function visitTo<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  scenario: Scenario,
): Visit {
  const own = figure.scenarios.opening.scenario;
  return { show: (step) => figure.scenarios.visit(isSame(scenario, own) ? own : scenario, step) };
}

/** Whether two pieces of JSON say the same. A missing field is as good as an undefined one. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...names].every((name) => isSame(Reflect.get(a, name), Reflect.get(b, name)));
}
