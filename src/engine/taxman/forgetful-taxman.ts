import type { SetOfInt } from "../sets/set-of-int.ts";
import { Taxman } from "./taxman.ts";

/** The game with the commonest bug in it, for a lesson to show. */
export class ForgetfulTaxman extends Taxman {
  /** Wrong on purpose: the result is not assigned. */
  protected override retireTax(tax: SetOfInt): void {
    this.active.minus(tax);
    this.onStep?.({ kind: "turn.forget", set: this.active.minus(tax) });
  }

  /** The usual shortcut relies on a rule that the bug breaks. */
  protected override hasChoice(): boolean {
    return [...this.active].some((k) => this.whyNot(k) === undefined);
  }
}
