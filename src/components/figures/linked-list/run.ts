import type { Run } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawList } from "./draw.ts";
import { applyListStep, emptyList } from "./frames.ts";
import { narrateList } from "./narrate.ts";
import { recordList, type ListScenario } from "./record.ts";

export const LIST_METHODS = [
  "SimpleList.add",
  "SimpleList.remove",
  "SimpleList.unlink",
  "SimpleList.iterator",
];

export function runList(scenario: ListScenario): Run {
  const { setup, steps, rests } = recordList(scenario);
  const first = emptyList();
  for (const step of setup) applyListStep(first, step);
  const timeline = new Timeline(first, steps, applyListStep);
  return {
    length: steps.length,
    rests,
    landmarks: [],
    view: (at) => ({
      sentence: narrateList(steps[at - 1]),
      line: steps[at - 1]?.kind,
      scene: (width) => drawList(timeline.frameAt(at), width),
    }),
  };
}
