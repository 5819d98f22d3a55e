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
