import type { Moment, Output } from "../../../java/trace/debugger.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import type { Scene } from "../../drawing/marks.ts";
import type { Figure } from "../../player/figure.ts";
import type { Run, View } from "../../player/run.ts";
import { highlightOf } from "../../replays/memory/highlight.ts";
import { drawMemory } from "../../views/memory/draw.ts";
import { measureMemory } from "../../views/memory/extent.ts";
import type { MemoryExtent } from "../../views/memory/model.ts";
import { narrateMoment } from "./narrate.ts";
import type { Project } from "./project.ts";
import type { Status } from "./status.ts";

/** Where a project's steps come from: the page itself, or the machine in its worker. */
export interface Trace {
  project: Project;
  status: Status;
  /** A short run is measured, so that each object has its place from the start. */
  extent?: MemoryExtent;
  /** Unless it gives nothing, `momentAt` must wait for it. */
  load?(position: number, options: SnapshotOptions): Promise<unknown> | undefined;
  momentAt(position: number): Moment;
}

/** The page's own example, run as the page was built. */
export interface RecordedExample {
  status: Status;
  moments: Moment[];
}

/** What is on show, and how. None of it is saved with the project, or undone. */
export interface Display {
  trace: Trace;
  options: SnapshotOptions;
  /** The slot that the reader has asked about. It is marked until another moment is shown. */
  chosen?: { key: string; moment: Moment };
}

export interface LabView extends View {
  moment: Moment;
  output: Output;
}

export type LabFigure = Figure<Project, LabView>;

export const BEFORE_ANY_STEP: Moment = {
  position: 0,
  snapshot: { frames: [], statics: [], objects: [], changed: [] },
  output: { pieces: [], isCut: false },
};

export function replay(project: Project, { status, moments }: RecordedExample): Trace {
  const extent = measureMemory(moments.map(({ snapshot }) => snapshot));
  return { project, status, extent, momentAt: (position) => moments[position] ?? BEFORE_ANY_STEP };
}

/** The run of whatever is on display. It grows as the program runs. */
export function runOf(display: Display): Run<LabView> {
  return {
    get length() {
      return display.trace.status.length;
    },
    get landmarks() {
      const { type = "", position } = display.trace.status.uncaught ?? {};
      return position === undefined ? [] : [{ at: position, label: type }];
    },
    operationEnds: [],
    load: (at) => display.trace.load?.(at, display.options),
    view(at) {
      const { project, status, extent } = display.trace;
      const moment = display.trace.momentAt(at);
      const { snapshot, step } = moment;
      let drawn: { width: number; chosen?: string; scene: Scene } | undefined;
      return {
        moment,
        // A prompt, or all that a program prints once it runs on, comes after the last step.
        output: at < status.length ? moment.output : status.output,
        sentence: narrateMoment(project, status, moment),
        scene(width) {
          const chosen = display.chosen?.moment === moment ? display.chosen.key : undefined;
          // The stage asks again whenever the pointer comes to another slot.
          if (drawn?.width === width && drawn.chosen === chosen) return drawn.scene;
          const highlight = { ...highlightOf(step), chosen };
          const scene = drawMemory([{ snapshot, highlight, extent, hasTargets: true }], width);
          drawn = { width, chosen, scene };
          return scene;
        },
      };
    },
  };
}
