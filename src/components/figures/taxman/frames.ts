import type { TaxmanStep } from "../../../engine/taxman/steps.ts";

/** The game's three sets, and the local variables of the turn under way. */
export interface TaxmanFrame {
  n: number;
  active: number[];
  income: number[];
  taxes: number[];
  choice?: number;
  divisors?: number[];
  tax?: number[];
  /** The set that the last step assigned. */
  assigned?: SetName;
  /** The members that it gained or lost by that. */
  changed: number[];
  /** Income minus taxes, once the game is over. */
  lead?: number;
}

export type SetName = "active" | "income" | "taxes";

export const ASSIGNED: Partial<Record<TaxmanStep["kind"], SetName>> = {
  "turn.earn": "income",
  "turn.pay": "taxes",
  "turn.retire": "active",
  "turn.retire-tax": "active",
  "residual.pay": "taxes",
  "residual.retire": "active",
};

export function firstFrame(n: number): TaxmanFrame {
  const active = Array.from({ length: n }, (_, index) => index + 1);
  return { n, active, income: [], taxes: [], changed: [] };
}

export function applyTaxmanStep(frame: TaxmanFrame, step: TaxmanStep): void {
  frame.assigned = undefined;
  frame.changed = [];
  if (step.kind === "turn.choose" || step.kind === "residual.pay") {
    frame.choice = frame.divisors = frame.tax = undefined;
  }
  switch (step.kind) {
    case "turn.choose":
      frame.choice = step.members[0];
      break;
    case "turn.divisors":
      frame.divisors = step.members;
      break;
    case "turn.tax":
      frame.tax = step.members;
      break;
    case "game.verdict":
      frame.lead = step.lead;
      break;
    default: {
      const name = ASSIGNED[step.kind];
      if (name) assign(frame, name, step.members);
    }
  }
}

function assign(frame: TaxmanFrame, name: SetName, members: number[]): void {
  const [larger, smaller] = name === "active" ? [frame.active, members] : [members, frame[name]];
  const kept = new Set(smaller);
  frame.changed = larger.filter((member) => !kept.has(member));
  frame.assigned = name;
  frame[name] = members;
}

export function total(members: readonly number[]): number {
  return members.reduce((sum, member) => sum + member, 0);
}
