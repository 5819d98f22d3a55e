import type { Taxman } from "../../../engine/taxman/taxman.ts";

/** What a pick would do, or why it cannot be made. */
export interface Preview {
  k: number;
  refusal?: string;
  tax: number[];
  stranded: number[];
}

export function previewOf(game: Taxman, k: number): Preview {
  const refusal = game.whyNot(k)?.message;
  if (refusal !== undefined) return { k, refusal, tax: [], stranded: [] };
  return { k, tax: [...game.taxOn(k)], stranded: [...game.strandedBy(k)] };
}
