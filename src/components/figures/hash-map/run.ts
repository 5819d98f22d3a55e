import { HashMap } from "../../../engine/hashing/hash-map.ts";
import type { Pair } from "../../../engine/hashing/pair.ts";
import { COURSE_SETTINGS } from "../../../engine/hashing/tuned-table.ts";
import type { Run } from "../../player/run.ts";
import { Recorder, type Item } from "../../replays/table/recorder.ts";
import { runTracks } from "../../replays/table/run.ts";
import { TABLE_METHODS } from "../../replays/table/methods.ts";
import { Track } from "../../replays/table/replay.ts";

export type MapOperation =
  | { method: "add" | "update"; key: string; value: number }
  | { method: "get" | "remove"; key: string };

export interface MapScenario {
  /** Already in the map at step 0. */
  entries: [key: string, value: number][];
  operations: MapOperation[];
}

export const MAP_METHODS = [
  "Pair.equals",
  "Pair.hashCode",
  "HashMap.add",
  "HashMap.getValue",
  "HashMap.update",
  ...TABLE_METHODS,
];

/** The pair that a look-up searches with has no value. */
function describePair({ key, value }: Pair<string, number | undefined>): Item {
  return { name: `<${key},${value ?? "?"}>`, label: `${key}:${value ?? "?"}`, tone: "key" };
}

export function runMap({ entries, operations }: MapScenario): Run {
  const recorder = new Recorder(describePair);
  const map = new HashMap<string, number>({ observer: (step) => recorder.observe(step) });
  for (const [key, value] of entries) map.add(key, value);
  const setup = recorder.steps.splice(0);
  const rests = operations.map((operation) => {
    if ("value" in operation) map[operation.method](operation.key, operation.value);
    else map[operation.method === "get" ? "getValue" : "remove"](operation.key);
    return recorder.steps.length;
  });
  return runTracks([
    new Track({
      settings: COURSE_SETTINGS,
      setup,
      steps: recorder.steps,
      rests,
      items: recorder.items,
    }),
  ]);
}
