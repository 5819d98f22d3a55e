import type { Run } from "../../player/run.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawList } from "../../views/list/draw.ts";
import { applyListStep, emptyList } from "./frames.ts";
import { narrateList } from "./narrate.ts";
import { recordList, type ListScenario, type NamedStep } from "./record.ts";

export const LIST_METHODS = [
  "SimpleList.add",
  "SimpleList.remove",
  "SimpleList.unlink",
  "SimpleList.iterator",
];

/** The list's own references, by the step that assigns each. */
const REFERENCES: Partial<Record<NamedStep["kind"], string>> = {
  "link.first": "head",
  "link.remove-head": "head",
  "link.append": "tail.next",
  "link.bypass": "previous.next",
  "link.advance-tail": "tail",
  "link.retreat-tail": "tail",
};

export function runList(scenario: ListScenario): Run {
  const { setup, steps, operationEnds } = recordList(scenario);
  const first = emptyList();
  for (const step of setup) applyListStep(first, step);
  const timeline = new Timeline(first, steps, applyListStep);
  function changedBefore(at: number): string[] {
    const start = operationEnds.findLast((end) => end < at) ?? 0;
    return steps.slice(start, at).flatMap(({ kind }) => REFERENCES[kind] ?? []);
  }
  return {
    length: steps.length,
    operationEnds,
    landmarks: [],
    view: (at) => ({
      sentence: narrateList(steps[at - 1], timeline.frameAt(at)),
      line: steps[at - 1]?.kind,
      facts: () => (operationEnds.includes(at) ? { changed: changedBefore(at).join(" and ") } : {}),
      scene: (width) => drawList(timeline.frameAt(at), width),
    }),
  };
}
