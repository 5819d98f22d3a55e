import type { Compiler } from "../compiler.ts";
import { JAVA_LIMITS } from "../limits.ts";
import { findMain, mainMethodsOf } from "../project/find-main.ts";
import type { Program } from "../semantics/program.ts";
import type { SourceFile } from "../source.ts";
import type { Compilation, Debugger, Moment, Move, RunStatus } from "./debugger.ts";
import { destinationOf, lastChangeOf } from "./navigate.ts";
import { RecordedRun } from "./recorded-run.ts";
import type { Recording } from "./recording.ts";
import type { SnapshotOptions } from "./snapshot.ts";
import { takeSnapshot } from "./take-snapshot.ts";

const SLICE_MS = 40;
/** The clock is read after this many instructions. */
const STRETCH = 50_000;

export class Session implements Debugger {
  private readonly compiler: Compiler;
  private program: Program | undefined;
  private latest: RecordedRun | undefined;

  constructor(compiler: Compiler) {
    this.compiler = compiler;
  }

  compile(files: SourceFile[]): Compilation {
    this.latest = this.program = undefined;
    const program = this.compiler.compile(files);
    const { diagnostics } = program;
    if (diagnostics.some(({ severity }) => severity !== "warning"))
      return { diagnostics, mainClasses: [] };
    this.program = program;
    return {
      diagnostics,
      mainClasses: mainMethodsOf(program).map(({ owner }) => owner.binaryName),
    };
  }

  start(mainClass: string, args: string[] = []): void {
    const { program } = this;
    if (!program) throw new RangeError("There is no compiled program to run.");
    const main = findMain(program, mainClass);
    this.latest = new RecordedRun(program, main, args, JAVA_LIMITS.recordedSteps);
  }

  run(): RunStatus {
    const { current, recording } = this;
    const deadline = Date.now() + SLICE_MS;
    while (current.state === "running" && Date.now() < deadline) current.advance(STRETCH);
    const { state, isRecording, exitStatus, uncaught } = current;
    const output = recording.console.upTo(recording.console.length);
    return { state, length: recording.length, isRecording, output, exitStatus, uncaught };
  }

  giveInput(line: string | null): void {
    this.current.giveInput(line);
  }

  stopRecording(): void {
    this.current.stopRecording();
  }

  momentAt(wanted: number, options?: SnapshotOptions): Moment {
    const { recording } = this;
    const position = this.within(wanted);
    return {
      position,
      step: position > 0 ? recording.stepAt(position) : undefined,
      snapshot: takeSnapshot(recording, position, options),
      output: recording.console.upTo(recording.printedAt(position)),
    };
  }

  destinationOf(position: number, move: Move): number {
    return destinationOf(this.recording, this.within(position), move);
  }

  lastChangeOf(slotKey: string, end: number) {
    const position = lastChangeOf(this.recording, slotKey, this.within(end));
    return position ? { position, step: this.recording.stepAt(position) } : undefined;
  }

  private get current(): RecordedRun {
    if (!this.latest) throw new RangeError("No program has been started.");
    return this.latest;
  }

  private get recording(): Recording {
    return this.current.recording;
  }

  private within(position: number): number {
    return Math.max(0, Math.min(Math.floor(position), this.recording.length));
  }
}
