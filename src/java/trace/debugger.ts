// A debugging session, as a page sees it through a worker. All that crosses is plain data.
// Position 0 is before the first step, and position n is just after step n.
import type { Diagnostic } from "../problem.ts";
import type { SourceFile } from "../source.ts";
import type { Snapshot, SnapshotOptions } from "./snapshot.ts";
import type { Step } from "./steps.ts";

export interface Compilation {
  diagnostics: Diagnostic[];
  /** The classes that have a `main`, by their full names. None while there is an error. */
  mainClasses: string[];
}

/** The latest megabyte of a console, in pieces. `in` is what the reader typed. */
export interface Output {
  pieces: { stream: "out" | "err" | "in"; text: string }[];
  /** Earlier output was dropped. */
  isCut: boolean;
}

export interface RunStatus {
  /** When it is `full`, no more steps can be kept, and only `stopRecording` lets the run go on. */
  state: "running" | "waiting-for-input" | "full" | "ended";
  /** The number of steps so far, and so the last position. */
  length: number;
  /** False once the run has gone on past its last step. */
  isRecording: boolean;
  /** Everything so far, with what came after the last step. */
  output: Output;
  exitStatus?: number;
  /** `position` is the step that threw it, unless that step was not recorded. */
  uncaught?: { type: string; message: string | null; position?: number };
}

export interface Moment {
  position: number;
  /** Missing at position 0. */
  step?: Step;
  snapshot: Snapshot;
  output: Output;
}

export interface Breakpoint {
  path: string;
  line: number;
}

/**
 * `into` goes to the end of the next statement or into the next call, `over` to the end of the next
 * statement of this call, and `out` to just after this call. `continue` goes to a breakpoint.
 */
export interface Move {
  kind: "into" | "over" | "out" | "continue";
  isBackwards?: boolean;
  /** Every kind of move stops at these. */
  breakpoints?: Breakpoint[];
}

export interface Debugger {
  /** Ends the run under way, if there is one. */
  compile(files: SourceFile[]): Compilation;
  /** Begins a new run of what was last compiled. Nothing happens until `run`. */
  start(mainClass: string, args?: string[]): void;
  /** Runs for a few hundredths of a second. To stop a program, call this no more. */
  run(): RunStatus;
  /** One line, without its line break. `null` is the end of the input. */
  giveInput(line: string | null): void;
  /** Lets the run go on at full speed. The steps so far can still be visited. */
  stopRecording(): void;
  momentAt(position: number, options?: SnapshotOptions): Moment;
  /** Where a move ends. With nothing to stop it, that is the first or the last position. */
  destinationOf(position: number, move: Move): number;
  /** The latest step, up to `position`, that changed the slot with this key. */
  lastChangeOf(slotKey: string, position: number): { position: number; step: Step } | undefined;
}
