import type { Figure } from "../../player/figure.ts";
import { requireRoom } from "./read-keys.ts";
import type { TableView } from "./run-tracks.ts";
import type { Operation, TableScenario } from "./scenario.ts";

export type TableFigure = Figure<TableScenario, TableView>;

/** Nobody wants to watch more than this many go in; the scrubber can still visit each. */
const MOST_PLAYED = 12;

/** Carries out operations on the table as it is shown. */
export function perform(figure: TableFigure, added: Operation[]): void {
  const operations = figure.reached(figure.scenario.operations).concat(added);
  const adds = operations.filter(({ method }) => method === "add").length;
  requireRoom(figure.scenario.keys.length + adds);
  const scenario = { ...figure.scenario, operations };
  if (added.length > MOST_PLAYED) figure.open(scenario);
  else figure.extend(scenario, added.length);
}
