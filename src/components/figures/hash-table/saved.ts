import { demand, Stored } from "../../browser/storage.ts";
import { finish } from "../../player/work.ts";
import { runTable } from "./run.ts";
import { KEY_TYPES, type TableScenario } from "./scenario.ts";

/** A larger table came from a preset or a file, and would crowd out the reader's other work. */
const MOST_OPERATIONS = 2000;

const stored = new Stored<TableScenario>("hash-lab", 1, (value) => {
  const { keyType, tables, keys, operations } = value as TableScenario;
  demand(
    KEY_TYPES.includes(keyType) &&
      [1, 2].includes(tables.length) &&
      operations.length <= MOST_OPERATIONS,
  );
  const scenario = { keyType, tables, keys, operations };
  finish(runTable(scenario));
  return scenario;
});

export const loadLab = () => stored.read();

export function saveLab(scenario: TableScenario): void {
  if (scenario.operations.length <= MOST_OPERATIONS) stored.write(scenario);
}
