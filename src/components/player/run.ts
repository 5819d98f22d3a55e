import type { Sentence } from "../../engine/sentence.ts";
import type { Scene } from "../drawing/marks.ts";

/** All that the player knows of a figure. Position 0 is before the first step. */
export interface Run<V extends View = View> {
  /** The number of steps, and so the last position. */
  length: number;
  /** The positions at which a whole operation has just ended, ascending. */
  operationEnds: number[];
  /** The big events, marked on the scrubber. */
  landmarks: { at: number; label: string }[];
  /** Set when two things run together, and so each step may need two sentences. */
  paired?: boolean;
  /** For steps that are kept elsewhere. Unless it gives nothing, `view` must wait for it. */
  load?(at: number): Promise<unknown> | undefined;
  view(at: number): V;
}

export interface View {
  sentence: Sentence;
  /** The kind of engine step whose statement is lit. */
  line?: string;
  /** How long to dwell here while playing, where 1 is time enough to read a sentence. */
  dwell?: number;
  /** What this step settles, by name. A lesson can ask the reader to predict any of it. */
  facts?(): Record<string, string | number | undefined>;
  /** For a fact that is answered on the drawing, each possible answer with the key of its mark. */
  choices?(fact: string): Record<string, string> | undefined;
  /** `pointed` names the target under the reader's pointer or keyboard focus. */
  scene(width: number, pointed?: string): Scene;
}

/** How many operations have begun by a position. One that is under way counts. */
export function operationsBegun({ operationEnds }: Run, at: number): number {
  return at === 0 ? 0 : operationEnds.filter((end) => end < at).length + 1;
}

/** The same run, with a whole operation to each step. */
export function byOperation(run: Run): Run {
  const operationEnds = run.operationEnds.map((_, index) => index + 1);
  return {
    length: operationEnds.length,
    operationEnds,
    landmarks: run.landmarks.map(({ at, label }) => ({ at: operationsBegun(run, at), label })),
    view: (at) => ({ ...run.view(run.operationEnds[at - 1] ?? 0), dwell: 1 }),
  };
}
