import { count, shorten } from "../../../../../engine/wording.ts";
import { find } from "../../../../browser/dom.ts";
import { bytesOf, onFile } from "../../../../browser/files.ts";
import type { TableFigure } from "../../apply-keys.ts";
import type { KeyType, PlainKey } from "../../scenario.ts";
import {
  guessKeyType,
  guessSelection,
  keysIn,
  MOST_FILE_BYTES,
  readTable,
} from "./read-key-file.ts";

export function connectImport(
  figure: TableFigure,
  fill: (keyType: KeyType, keys: PlainKey[]) => void,
): void {
  const { root } = figure;
  const choices = find(root, ".file-choices", HTMLElement);
  const column = find(choices, "select", HTMLSelectElement);
  const heading = find(choices, "[type=checkbox]", HTMLInputElement);
  const summary = find(choices, "output", HTMLElement);
  let file = { name: "", rows: [] as string[][] };

  function fillFromFile(keyType = figure.scenario.keyType): void {
    const selection = {
      column: column.value === "" ? undefined : Number(column.value),
      heading: heading.checked,
    };
    summary.textContent = "";
    const keys = keysIn(file.rows, selection, keyType);
    summary.textContent = `Read ${count(keys.length, keyType)} from ${file.name}.`;
    fill(keyType, keys);
  }
  choices.addEventListener("change", () => figure.attempt(() => fillFromFile()));

  async function open(chosen: File): Promise<void> {
    const bytes = await bytesOf(chosen, MOST_FILE_BYTES);
    figure.attempt(() => {
      file = { name: chosen.name, rows: readTable(bytes) };
      const keyType = guessKeyType(file.rows, figure.scenario.keyType);
      const guess = guessSelection(file.rows, keyType);
      const columns = (file.rows[0] ?? [])
        .slice(0, 50)
        .map(
          (cell, index) => new Option(`column ${index + 1}: ${shorten(cell, 16)}`, String(index)),
        );
      column.replaceChildren(new Option("every column", ""), ...columns);
      column.value = String(guess.column ?? "");
      heading.checked = guess.heading;
      choices.hidden = false;
      choices.closest("details")?.toggleAttribute("open", true);
      fillFromFile(keyType);
    });
  }
  onFile(root, (chosen) => void open(chosen));
}
