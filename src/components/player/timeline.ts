const LEAST_SPACING = 64;
const MOST_CHECKPOINTS = 32;

/**
 * The frame after any number of steps. A frame is always rebuilt forwards from a checkpoint, so
 * going back gives exactly what going forward gave, and no step needs an inverse.
 */
export class Timeline<Step, Frame> {
  private readonly steps: readonly Step[];
  private readonly apply: (frame: Frame, step: Step) => void;
  private readonly spacing: number;
  private readonly checkpoints: Frame[];

  /** Frames are plain data, which `apply` changes in place. */
  constructor(first: Frame, steps: readonly Step[], apply: (frame: Frame, step: Step) => void) {
    this.steps = steps;
    this.apply = apply;
    this.spacing = Math.max(LEAST_SPACING, Math.ceil(steps.length / MOST_CHECKPOINTS));
    this.checkpoints = [first];
  }

  frameAt(position: number): Frame {
    const wanted = Math.floor(position / this.spacing);
    for (let next = this.checkpoints.length; next <= wanted; next++) {
      this.checkpoints.push(this.replay(next - 1, next * this.spacing));
    }
    return this.replay(wanted, position);
  }

  private replay(checkpoint: number, position: number): Frame {
    const frame = structuredClone(this.checkpoints[checkpoint]) as Frame;
    for (const step of this.steps.slice(checkpoint * this.spacing, position))
      this.apply(frame, step);
    return frame;
  }
}
