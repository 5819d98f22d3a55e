import { known } from "../problem.ts";
import type { Program } from "../semantics/program.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import { fileNameOf } from "../source.ts";
import type { StackTraceElement } from "../vm/native.ts";
import type { Outcome } from "../vm/outcome.ts";
import { nameOf } from "./classify.ts";
import type { RunStatus } from "./debugger.ts";
import { explainException, messageOf } from "./explain-exception.ts";
import { Recorder } from "./recorder.ts";
import { Recording, type Place } from "./recording.ts";

/** Why a run stopped before its end. Code in the message is between backticks. */
export interface Failure extends Place {
  message: string;
}

/** One run of a program's `main`, made a stretch at a time. */
export class RecordedRun {
  readonly recording: Recording;
  state: RunStatus["state"] = "running";
  isRecording = true;
  exitStatus: number | undefined;
  uncaught: RunStatus["uncaught"];
  failure: Failure | undefined;
  /** The length of the stack trace that ends the console. */
  traceLength = 0;
  private readonly recorder: Recorder;
  private readonly program: Program;

  constructor(program: Program, main: MethodSymbol, args: string[], mostSteps: number) {
    this.program = program;
    this.recording = new Recording(mostSteps);
    this.recorder = new Recorder(program, this.recording);
    this.recorder.machine.startMain(main, args);
  }

  get instructions(): number {
    return this.recorder.machine.instructions;
  }

  /** Where the reader's code has got to. */
  get place(): Place | undefined {
    return this.recorder.place;
  }

  advance(instructions: number): void {
    if (this.state !== "running") return;
    const outcome = this.recorder.machine.run(instructions);
    if (outcome.kind === "needs-input") this.state = "waiting-for-input";
    else if (outcome.kind !== "paused" && outcome.kind !== "budget-spent") this.end(outcome);
    else if (this.isRecording && this.recording.isFull) this.state = "full";
  }

  /** `null` is the end of the input. */
  giveInput(line: string | null): void {
    const { machine } = this.recorder;
    if (line === null) machine.endInput();
    else {
      machine.addInput(`${line}\n`);
      this.recording.console.add(`${line}\n`, "in");
    }
    if (this.state === "waiting-for-input") this.state = "running";
  }

  stopRecording(): void {
    if (this.state === "ended") return;
    this.recorder.machine.stopTracing();
    this.recording.isFull = true;
    this.isRecording = false;
    if (this.state === "full") this.state = "running";
  }

  private end(outcome: Outcome): void {
    const { recording } = this;
    this.state = "ended";
    this.isRecording &&= !recording.isFull;
    this.exitStatus =
      outcome.kind === "exited" ? outcome.status : Number(outcome.kind !== "returned");
    if (outcome.kind === "threw") this.endByThrowing(outcome);
    if (outcome.kind === "error") {
      this.failure = { message: outcome.message, path: outcome.path, span: outcome.span };
      recording.add({ kind: "fail", message: outcome.message }, this.failure);
    }
    recording.endStatement();
  }

  private endByThrowing({ exception, trace, stack }: Outcome & { kind: "threw" }): void {
    const { recording } = this;
    const { thrown } = this.recorder;
    const { position, dividend } = thrown?.exception === exception ? thrown : {};
    const top = stack.find(({ isLibrary }) => !isLibrary);
    const place = position ? recording.placeAt(position) : this.lineOf(top);
    const source = this.program.files.find(({ path }) => path === place.path)?.text ?? "";
    const text = source.slice(place.span.from, place.span.to);
    const message = explainException(exception, {
      method: top?.methodName ?? "main",
      text,
      dividend,
    });
    this.uncaught = { type: nameOf(exception.type), message: messageOf(exception), position };
    const lines = `${trace.trimEnd()}\n`;
    recording.console.add(lines, "err");
    this.traceLength = lines.length;

    this.failure = { ...place, message };
    if (position === recording.length) recording.replaceLast({ kind: "fail", message });
    else recording.add({ kind: "fail", message }, place);
  }

  /** For a throw that was not recorded, the stack trace is all that there is to go on. */
  private lineOf(element: StackTraceElement | undefined): Place {
    const { files } = this.program;
    const { fileName, line = 1 } = element ?? {};
    const { path, text } = files.find((file) => fileNameOf(file) === fileName) ?? known(files[0]);
    const lines = text.split("\n", line);
    const to = lines.join("\n").length;
    return { path, span: { line, from: to - (lines.at(-1)?.trimStart().length ?? 0), to } };
  }
}
