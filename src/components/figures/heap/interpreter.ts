import type { ProgramRun } from "../../../java/interpreter/steps.ts";

/** Replays the runs that the page was built with, until the real interpreter is asked for. */
export class Interpreter {
  private runProgram: ((source: string) => ProgramRun) | undefined;
  private readonly recordings: Record<string, ProgramRun>;

  constructor(recordings: Record<string, ProgramRun>) {
    this.recordings = recordings;
  }

  async load(): Promise<void> {
    this.runProgram = (await import("../../../java/interpreter/run-program.ts")).runProgram;
  }

  run(source: string): ProgramRun {
    return this.runProgram?.(source) ?? (this.recordings[source] as ProgramRun);
  }
}
