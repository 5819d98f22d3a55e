import type { Taxman } from "../../../engine/taxman/taxman.ts";
import type { Preview } from "../../views/taxman/model.ts";

export function previewOf(game: Taxman, k: number): Preview {
  const refusal = game.whyNot(k)?.message;
  if (refusal !== undefined) return { k, refusal, tax: [], stranded: [] };
  return { k, tax: [...game.taxOn(k)], stranded: [...game.strandedBy(k)] };
}
