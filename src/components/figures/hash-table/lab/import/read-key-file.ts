import type { KeyType, PlainKey } from "../../scenario.ts";
import { partAt } from "./cells.ts";
import { Doubt, type Choices } from "./choices.ts";
import { findDoubt } from "./doubts.ts";
import { guessChoices } from "./guess-choices.ts";
import { keysInRows } from "./keys-in-rows.ts";
import { splitRows, type Row } from "./split-rows.ts";

/** What the lab makes of a file. It has either keys or a doubt. */
export interface Reading {
  rows: Row[];
  choices: Choices;
  keys: PlainKey[];
  doubt?: Doubt;
}

/** Reads a file by the reader's choices. `inForce` is the key type to prefer if none is chosen. */
export function readKeyFile(text: string, chosen: Partial<Choices>, inForce: KeyType): Reading {
  const sheet = splitRows(text, chosen.separator);
  const { rows } = sheet;
  const choices = guessChoices(sheet, chosen, inForce);
  const refusal = (doubt: Doubt) => ({ rows, choices, keys: [], doubt });

  const doubt = sheet.fault ?? findDoubt(rows, choices, chosen);
  if (doubt) return refusal(doubt);
  try {
    const keys = keysInRows(partAt(rows, choices.skip).body, choices);
    if (keys.length > 0) return { rows, choices, keys };
    const place = rows.length === 0 ? "that file" : "those rows of that column";
    return refusal(new Doubt(`There are no keys in ${place}.`));
  } catch (error) {
    if (error instanceof Doubt) return refusal(error);
    throw error;
  }
}
