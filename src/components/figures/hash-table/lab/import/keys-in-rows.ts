import { withCommas } from "../../../../../engine/integers.ts";
import { LIMITS } from "../../../../../engine/limits.ts";
import { NotAnInteger } from "../../../../integers/read-integers.ts";
import { readKeys } from "../../read-keys.ts";
import type { PlainKey } from "../../scenario.ts";
import { Doubt, type Choices } from "./choices.ts";
import { integersIn, stringIn } from "./read-cell.ts";
import type { Row } from "./split-rows.ts";

/** Whether keys come from this cell. A position with one number in its cell takes the next too. */
export function isRead({ cells }: Row, index: number, { column, keyType }: Choices): boolean {
  if (column === "all" || index === column) return true;
  return keyType === "position" && index === column + 1 && !/\d[,;\s]+\S/.test(cells[column] ?? "");
}

export function cellsRead(row: Row, choices: Choices): string[] {
  return row.cells.filter((cell, index) => cell !== "" && isRead(row, index, choices));
}

/** Throws a Doubt that names the first line which cannot be read. */
export function keysInRows(rows: Row[], choices: Choices): PlainKey[] {
  const keys: PlainKey[] = [];
  for (const row of rows) {
    try {
      for (const key of keysInCells(cellsRead(row, choices), choices)) {
        if (keys.push(key) > LIMITS.keysInFigure)
          throw new Doubt(`this passes the limit of ${withCommas(LIMITS.keysInFigure)} keys.`);
      }
    } catch (error) {
      throw error instanceof RangeError ? onLine(row.line, error) : error;
    }
  }
  return keys;
}

function* keysInCells(cells: string[], choices: Choices): Generator<PlainKey> {
  if (cells.length === 0) return;
  switch (choices.keyType) {
    case "position":
      yield* readKeys(cells.join(","), "position");
      break;
    case "integer":
      for (const cell of cells) yield* integersIn(cell, choices.groupsThousands);
      break;
    case "string":
      for (const cell of cells) yield stringIn(cell);
  }
}

function onLine(line: number, error: RangeError): Doubt {
  const message = `Line ${line}: ${error.message}`;
  if (error instanceof NotAnInteger) {
    return new Doubt(`${message} Mend that line, or change how the file is read.`, {
      "Read as strings": { keyType: "string" },
    });
  }
  return new Doubt(message, error instanceof Doubt ? error.answers : {});
}
