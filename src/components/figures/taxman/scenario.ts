import { ForgetfulTaxman } from "../../../engine/taxman/forgetful-taxman.ts";
import { replay } from "../../../engine/taxman/replay.ts";
import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import { Taxman } from "../../../engine/taxman/taxman.ts";

export interface TaxmanScenario {
  n: number;
  moves: number[];
  /** Played on the engine with one assignment left out. */
  forgetful?: boolean;
  /** The coach's game, which the reader only watches. */
  demonstration?: boolean;
  /** A demonstration that is stepped a whole turn at a time. */
  byTurn?: boolean;
  /** The reader took over the coach's game part of the way through, so it sets no best score. */
  coached?: boolean;
}

export interface TaxmanDisplay {
  /** "game", "board" or "inside". */
  view: string;
  /** The best possible income, for each N of which it is known. */
  best?: Record<number, number>;
  hinted?: number[];
  /** Whether later picks have been made. A pick would then follow those, and not the board on show. */
  isBehind?: () => boolean;
}

/** The game after its moves. Throws a RangeError at an illegal one. */
export function gameAfter(
  { n, moves, forgetful }: TaxmanScenario,
  onStep?: (step: TaxmanStep) => void,
): Taxman {
  return replay(n, moves, new (forgetful ? ForgetfulTaxman : Taxman)(n, { onStep }));
}
