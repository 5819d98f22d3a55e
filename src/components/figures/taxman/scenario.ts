import { ForgetfulTaxman } from "../../../engine/taxman/forgetful-taxman.ts";
import { replay } from "../../../engine/taxman/replay.ts";
import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import { Taxman } from "../../../engine/taxman/taxman.ts";

export interface TaxmanScenario {
  n: number;
  moves: number[];
  /** Played on the engine with one assignment left out. */
  forgetful?: boolean;
  /** The solver made some of the moves, so the score is not the reader's. */
  demonstration?: boolean;
}

export interface TaxmanDisplay {
  view: string;
  hinted?: number[];
}

/** The game after its moves. Throws a RangeError at an illegal one. */
export function gameAfter(
  { n, moves, forgetful }: TaxmanScenario,
  observer?: (step: TaxmanStep) => void,
): Taxman {
  return replay(n, moves, new (forgetful ? ForgetfulTaxman : Taxman)(n, { observer }));
}
