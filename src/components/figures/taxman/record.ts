import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { AssignStep, TaxmanStep } from "../../../engine/taxman/steps.ts";
import { gameAfter, type TaxmanScenario } from "./scenario.ts";

/** A step that the reader sees. */
export type ShownStep = (
  | { kind: Exclude<AssignStep["kind"], "residual.keep">; variable?: string; members: number[] }
  | { kind: "game.verdict"; lead: number }
) & {
  /** The game's own steps since the last one shown, ending with this one. */
  reported: TaxmanStep[];
};

/** Plays a game. `fields` are its sets as it begins. */
export function recordGame(scenario: TaxmanScenario) {
  const steps: ShownStep[] = [];
  const pending: TaxmanStep[] = [];
  let fields: Record<string, SetOfInt> = {};

  gameAfter(scenario, (step) => {
    if (step.kind === "game.start") {
      ({ fields } = step);
      return;
    }
    pending.push(step);
    if (step.kind === "game.verdict") steps.push({ ...step, reported: pending.splice(0) });
    else if ("set" in step && step.kind !== "residual.keep") {
      const { kind, variable, set } = step;
      steps.push({ kind, variable, members: [...set], reported: pending.splice(0) });
    }
  }).verdict();
  return { fields, steps };
}
