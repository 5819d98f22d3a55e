import type { Run } from "../../player/run.ts";
import type { Work } from "../../player/work.ts";
import { Experiment } from "./resumable-table.ts";
import { runTracks, type TableView } from "../../replays/table/run.ts";
import type { TableScenario } from "./scenario.ts";
import { Track } from "../../replays/table/replay.ts";

/**
 * Runs a scenario. `experiments` keeps the tables between calls, so that one more key after
 * 100,000 does not add them all again.
 */
export function* runTable(
  scenario: TableScenario,
  experiments: Experiment[] = [],
): Work<Run<TableView>> {
  const { tables, operations } = scenario;
  const tracks: Track[] = [];
  experiments.length = tables.length;
  for (const [lane, settings] of tables.entries()) {
    const kept = experiments[lane];
    const experiment = kept?.leadsTo(scenario, settings)
      ? kept
      : new Experiment(scenario, settings);
    experiments[lane] = experiment;
    for (const operation of operations.slice(experiment.progress)) {
      experiment.perform(operation);
      yield (lane + experiment.progress / operations.length) / tables.length;
    }
    tracks.push(new Track(experiment.recording()));
  }
  return runTracks(tracks);
}
