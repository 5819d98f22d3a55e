import type { SetOfInt } from "../sets/set-of-int.ts";

/** A set that the game has just made or assigned, and the variable that now refers to it, if any. */
export interface AssignStep {
  kind:
    | "turn.choose"
    | "turn.divisors"
    | "turn.tax"
    | "turn.earn"
    | "turn.pay"
    | "turn.retire"
    | "turn.retire-tax"
    | "turn.forget"
    | "residual.keep"
    | "residual.pay"
    | "residual.retire";
  variable?: string;
  set: SetOfInt;
}

export type TaxmanStep =
  | { kind: "game.start"; fields: Record<string, SetOfInt> }
  | AssignStep
  | { kind: "turn.call" | "turn.return" }
  | { kind: "game.verdict"; lead: number };
