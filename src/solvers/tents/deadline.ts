export interface SolveOptions {
  /** How long a search may take. 30 seconds unless given. */
  milliseconds?: number;
}

/** The search ran out of time. That says nothing about whether the puzzle has a solution. */
export class TimeLimitError extends Error {
  readonly milliseconds: number;

  constructor(milliseconds: number) {
    const limit = `its time limit of ${milliseconds / 1000} s`;
    super(`The search reached ${limit} before it could tell how many solutions there are.`);
    this.name = "TimeLimitError";
    this.milliseconds = milliseconds;
  }
}

export class Deadline {
  private readonly milliseconds: number;
  private readonly start = Date.now();

  constructor({ milliseconds = 30_000 }: SolveOptions) {
    if (typeof milliseconds !== "number" || !(milliseconds >= 0)) {
      const given = String(milliseconds);
      throw new RangeError(`milliseconds must be a number that is 0 or more, not "${given}".`);
    }
    this.milliseconds = milliseconds;
  }

  check(): void {
    if (Date.now() - this.start >= this.milliseconds) throw new TimeLimitError(this.milliseconds);
  }
}
