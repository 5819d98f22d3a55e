// What the player is handed: a question's picture before the answer, and its replay after.
import { say } from "../../../engine/sentence.ts";
import { withoutTargets } from "../../drawing/without-targets.ts";
import type { Run } from "../../player/run.ts";
import type { Question, ReplayView } from "./question.ts";

/** It has no steps, so no control or key can reach the answer. */
export function stillRun(question: Question): Run<ReplayView> {
  const view = { sentence: [], scene: (width: number) => question.picture(width) };
  return { length: 0, operationEnds: [], landmarks: [], view: () => view };
}

/** A lesson figure's run from a position on, to be watched and not played with. */
export function replayOf(run: Run<ReplayView>, start = 0): Run<ReplayView> {
  return {
    length: run.length - start,
    operationEnds: run.operationEnds.filter((end) => end > start).map((end) => end - start),
    landmarks: run.landmarks
      .filter(({ at }) => at > start)
      .map(({ at, label }) => ({ at: at - start, label })),
    view(at) {
      const view = run.view(start + at);
      return {
        ...view,
        sentence:
          at === 0
            ? say`The model answer starts here. Play it, or take one step at a time.`
            : view.sentence,
        scene: (width) => withoutTargets(view.scene(width)),
      };
    },
  };
}
