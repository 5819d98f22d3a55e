import type { Taxman } from "../../../engine/taxman/taxman.ts";

/** What a pick would do, or why it cannot be made. */
export interface Preview {
  k: number;
  refusal?: string;
  tax: number[];
}

export function previewOf(game: Taxman, k: number): Preview {
  return { k, refusal: game.whyNot(k)?.message, tax: [...game.taxOn(k)] };
}
