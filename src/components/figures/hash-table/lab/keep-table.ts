import { keepScenario, type Keeper } from "../../../player/saving/keep-scenario.ts";
import type { TableFigure } from "../apply-keys.ts";
import { packTable } from "../pack.ts";
import { isEmpty, type Operation, type TableScenario } from "../scenario.ts";

const presetOperations = new WeakSet<Operation[]>();

/** Marks a table as one that a button can make again. It stays so until the reader adds to it. */
export function asSample(scenario: TableScenario): TableScenario {
  presetOperations.add(scenario.operations);
  return scenario;
}

export function keepTable(figure: TableFigure): Promise<Keeper<TableScenario>> {
  return keepScenario(figure, {
    name: "hash-lab",
    write: (scenario) => JSON.stringify(packTable(scenario)),
    isSample: (scenario) => isEmpty(scenario) || presetOperations.has(scenario.operations),
    loadReader: () => import("./read-table.ts"),
  });
}
