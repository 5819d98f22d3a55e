import type { KeyType } from "../../../../../engine/hashing/plain-key.ts";
import { shorten } from "../../../../../engine/wording.ts";
import { find } from "../../../../browser/dom.ts";
import { readBetween } from "../../../../input/read-integers.ts";
import { partAt } from "./cells.ts";
import { separatorName, SEPARATORS, type Choices } from "./choices.ts";
import { columnsOf } from "./draw-preview.ts";
import type { Reading } from "./read-key-file.ts";
import { MOST_SKIPPED } from "./split-rows.ts";

export function showChoices(fields: HTMLElement, reading: Reading): void {
  const { rows, choices } = reading;
  const select = (choice: string) => find(fields, `[data-choice=${choice}]`, HTMLSelectElement);
  const heading = partAt(rows, choices.skip).skipped.at(-1) ?? rows[0];
  const columns = columnsOf(reading).map((column) => {
    const name = shorten(heading?.cells[column] ?? "", 16);
    return new Option(`column ${column + 1}${name && `: ${name}`}`, String(column));
  });
  select("column").replaceChildren(new Option("every column", "all"), ...columns);
  select("column").value = String(choices.column);
  select("separator").value = separatorName(choices.separator);
  select("keyType").value = choices.keyType;
  find(fields, "[data-choice=skip]", HTMLInputElement).value = String(choices.skip);
}

/** The choice that one field now stands for. Throws a RangeError if it holds nonsense. */
export function choiceIn({
  dataset,
  value,
}: HTMLInputElement | HTMLSelectElement): Partial<Choices> {
  switch (dataset.choice) {
    case "separator":
      // Another separator makes other columns.
      return { separator: SEPARATORS[value], column: undefined };
    case "skip":
      return { skip: readBetween("Rows to skip", value, 0, MOST_SKIPPED) };
    case "column":
      return { column: value === "all" ? value : Number(value) };
    default:
      return { keyType: value as KeyType };
  }
}
