// A game of Taxman, as it is drawn.

/** The game's three sets, and the local variables of the turn under way. */
export interface TaxmanModel {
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

/** What a pick would do, or why it cannot be made. */
export interface Preview {
  k: number;
  refusal?: string;
  tax: number[];
  stranded: number[];
}

export function total(members: readonly number[]): number {
  return members.reduce((sum, member) => sum + member, 0);
}

interface Turn {
  pick: number;
  tax: number[];
}

/** A game between two turns, as a player sees it. */
export interface GameModel {
  board: TaxmanModel;
  /** Who is playing: "You" or "The coach". */
  player: string;
  turns: Turn[];
  /** What the Taxman swept up, once the game is over. */
  residual?: number[];
  legal: ReadonlySet<number>;
  preview?: Preview;
  hinted: number[];
  /** The best possible income, where it is known and the player has earned stars against it. */
  best?: number;
}
