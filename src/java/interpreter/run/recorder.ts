import { withCommas } from "../../../engine/integers.ts";
import { PROGRAM_LIMITS } from "../limits.ts";
import { Problem } from "../problem.ts";
import type { ProgramEvent, ProgramStep, Span } from "../steps.ts";

/** Keeps the steps of a run, and stops a run that goes on too long. */
export class Recorder {
  readonly steps: ProgramStep[] = [];
  private operations = 0;
  private printed = 0;
  /** The loops that are running, outermost first, and how much of the budget was gone before. */
  private readonly loops: { header: Span; spentBefore: number }[] = [];

  emit(event: ProgramEvent, span: Span): void {
    if (this.steps.length >= PROGRAM_LIMITS.steps) {
      throw this.overrun(`${withCommas(PROGRAM_LIMITS.steps)} steps`, span);
    }
    this.steps.push({ ...event, span });
  }

  print(text: string, span: Span): void {
    this.printed += text.length;
    if (this.printed > PROGRAM_LIMITS.outputLength) {
      throw this.overrun(`${withCommas(PROGRAM_LIMITS.outputLength)} characters of output`, span);
    }
    this.emit({ kind: "print", text }, span);
  }

  /** Counts work, whether or not it makes a step. */
  spend(operations: number, span: Span): void {
    this.operations += operations;
    if (this.operations > PROGRAM_LIMITS.operations) {
      throw this.overrun(`${withCommas(PROGRAM_LIMITS.operations)} operations`, span);
    }
  }

  endStatement(): void {
    const last = this.steps.at(-1);
    if (last) last.endsStatement = true;
  }

  fail(message: string, span: Span): void {
    this.steps.push({ kind: "fail", message, span, endsStatement: true });
  }

  enterLoop(header: Span): void {
    this.loops.push({ header, spentBefore: this.spent() });
  }

  exitLoop(): void {
    this.loops.pop();
  }

  /** The shares of the three limits that are used up, added together. */
  private spent(): number {
    const { steps, operations, outputLength } = PROGRAM_LIMITS;
    return this.steps.length / steps + this.operations / operations + this.printed / outputLength;
  }

  /** Blames the innermost loop that took most of the run; one inside that is just passing by. */
  private overrun(limit: string, span: Span): Problem {
    const loop = this.loops.findLast(({ spentBefore }) => spentBefore < this.spent() / 2);
    const reached = `the limit of ${limit}`;
    if (!loop)
      return new Problem(span, `The program reached ${reached}. Try smaller numbers or sets.`);
    return new Problem(
      loop.header,
      `This loop was still going at ${reached}, so it may be endless. Check that its condition can change, or try smaller numbers.`,
    );
  }
}
