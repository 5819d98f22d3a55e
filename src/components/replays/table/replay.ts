import type { TableSettings } from "../../../engine/hashing/tuned-table.ts";
import { placeOf } from "../../../engine/sets/sorted.ts";
import { Timeline } from "../../player/timeline.ts";
import { applyTableStep, frameAfter, type TableFrame } from "./frames.ts";
import { growthsIn, type Growth } from "./growths.ts";
import { pictureOf, type TablePicture } from "../../views/chains/model.ts";
import { planTable, type TablePlan } from "./extent.ts";
import type { Item, NumberedStep } from "./recorder.ts";

/** All that one table did. */
export interface Recording {
  settings: TableSettings;
  setup: NumberedStep[];
  steps: NumberedStep[];
  /** Where each operation ended. */
  rests: number[];
  items: readonly Item[];
}

/** A recording, made ready to show at any step. */
export class Track {
  readonly recording: Recording;
  readonly plan: TablePlan;
  readonly growths: Growth[];
  private readonly timeline: Timeline<NumberedStep, TableFrame>;

  constructor(recording: Recording) {
    const { settings, setup, steps, items } = recording;
    const first = frameAfter(setup, settings.capacity, items.length);
    this.recording = recording;
    this.plan = planTable(first, steps, items);
    this.timeline = new Timeline(first, steps, applyTableStep);
    // Laying every checkpoint now makes the first long seek as quick as the rest.
    this.timeline.frameAt(steps.length);
    this.growths = growthsIn(recording, (at) => this.pictureAt(at));
  }

  pictureAt(at: number): TablePicture {
    return pictureOf(this.timeline.frameAt(at), this.recording.items, this.recording.settings);
  }

  /** The position at which an operation begins. */
  startOf(operation: number): number {
    return this.recording.rests[operation - 1] ?? 0;
  }

  lengthOf(operation: number): number {
    return (this.recording.rests[operation] ?? 0) - this.startOf(operation);
  }

  /** The operation that a position is in, or has just ended. */
  operationAt(at: number): number {
    return placeOf(at, this.recording.rests);
  }
}
