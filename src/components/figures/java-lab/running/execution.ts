import type { Moment, Move, RunStatus } from "../../../../java/trace/debugger.ts";
import type { SnapshotOptions } from "../../../../java/trace/snapshot.ts";
import type { MemoryExtent } from "../../../views/memory/model.ts";
import { requireRoomFor } from "../files/limits.ts";
import { argumentsOf, chooseMain, type Project } from "../project.ts";
import { BEFORE_ANY_STEP, type Trace } from "../run.ts";
import { COMPILING, errorsIn, isUnderWay, type Status } from "../status.ts";
import { measureRun } from "./measure-run.ts";
import type { RemoteMachine, Question } from "./remote-machine.ts";

/** Typing is run almost at once. Half-typed code has errors, so those wait for a real pause. */
const TYPING_MS = { beforeRun: 40, beforeErrors: 700 };
/** The last picture stays up this long, so that a quick compile makes nothing flicker. */
const LAST_PICTURE_MS = 900;
/** Drawing takes time from the program, so a run that goes on is shown less and less often. */
const REPORT_MS = { atFirst: 100, atMost: 600 };
/** How long the worker may take to answer, once its answer is no longer wanted. */
const PATIENCE_MS = { compiling: 20_000, running: 2000 };

/** A line for the program to read, or null for the end of its input. */
export type InputLine = string | null;

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/** One run of a project on the machine. It records ahead of the reader, as far as it can. */
export class Execution implements Trace {
  readonly project: Project;
  status: Status = COMPILING;
  extent: MemoryExtent | undefined;
  /** Everything typed for the program, whether or not it has been read yet. */
  readonly input: InputLine[];
  private readonly machine: RemoteMachine;
  private readonly onChange: () => Promise<void>;
  private linesGiven = 0;
  private isAbandoned = false;
  private moment = BEFORE_ANY_STEP;
  private measured: { length: number; options: SnapshotOptions } | undefined;
  private loads = 0;

  constructor(
    machine: RemoteMachine,
    project: Project,
    input: InputLine[],
    onChange: () => Promise<void>,
  ) {
    this.machine = machine;
    this.project = project;
    this.input = [...input];
    this.onChange = onChange;
  }

  async start(isBeingTyped = false): Promise<void> {
    const pause = isBeingTyped ? sleep(TYPING_MS.beforeErrors) : undefined;
    if (isBeingTyped) await sleep(TYPING_MS.beforeRun);
    const { project } = this;
    try {
      requireRoomFor(project);
    } catch (error) {
      this.fail(error);
    }
    const compilation = await this.ask(async (api) =>
      this.status.state === "compiling" ? api.compile(project.files) : undefined,
    );
    if (!compilation) return;

    const main = chooseMain(project, compilation.mainClasses);
    if (main === undefined) await pause;
    else await this.ask((api) => api.start(main, argumentsOf(project)));
    if (this.status.state !== "compiling") return;
    this.status = { ...this.status, ...compilation };
    if (main !== undefined) await this.record();
    else await this.report({ state: errorsIn(this.status).length > 0 ? "refused" : "no-main" });
  }

  async type(lines: InputLine[]): Promise<void> {
    this.input.push(...lines);
    if (this.status.state === "waiting-for-input") await this.record();
  }

  /** Goes on past the last step that can be kept. */
  async runOn(): Promise<void> {
    void this.ask((api) => api.stopRecording());
    await this.record();
  }

  stop(): void {
    if (!isUnderWay(this.status)) return;
    this.machine.interrupt(
      PATIENCE_MS[this.status.state === "compiling" ? "compiling" : "running"],
    );
    void this.report({ state: "stopped" });
  }

  /** Gives the machine up to another execution. */
  abandon(): void {
    this.isAbandoned = true;
    this.stop();
  }

  load(position: number, options: SnapshotOptions): Promise<unknown> | undefined {
    const turn = ++this.loads;
    if (this.status.state === "compiling") return sleep(LAST_PICTURE_MS);
    if (this.status.length === 0) return undefined;
    return this.ask(async (api) => {
      // The scrubber can ask faster than the worker answers.
      if (turn !== this.loads) return;
      const { status, measured } = this;
      if (status.length !== measured?.length || options !== measured.options) {
        this.extent = await measureRun(api, status, options);
        this.measured = { length: status.length, options };
      }
      this.moment = await api.momentAt(position, options);
    });
  }

  momentAt(): Moment {
    return this.moment;
  }

  async destinationOf(position: number, move: Move): Promise<number> {
    if (this.status.length === 0) return 0;
    return (await this.ask((api) => api.destinationOf(position, move))) ?? 0;
  }

  lastChangeOf(slotKey: string, position: number) {
    return this.ask((api) => api.lastChangeOf(slotKey, position));
  }

  private async record(): Promise<void> {
    const isWanted = () => this.status.state === "running";
    this.status = { ...this.status, state: "running" };
    let [dueAt, wait] = [0, REPORT_MS.atFirst];
    let latest: RunStatus | undefined;
    do {
      latest = (await this.ask(async (api) => (isWanted() ? api.run() : undefined))) ?? latest;
      if (!latest || !isWanted()) break;
      if (latest.state === "waiting-for-input" && this.giveLine())
        latest = { ...latest, state: "running" };
      if (latest.state === "running" && performance.now() < dueAt) continue;
      // The picture is asked for before the program runs on, so that it is of the latest step.
      await this.report(latest);
      dueAt = performance.now() + wait;
      wait = Math.min(2 * wait, REPORT_MS.atMost);
    } while (latest.state === "running");
    if (this.status.state === "stopped") await this.report({ ...latest, state: "stopped" });
  }

  /** Tells whether there was a line to give. */
  private giveLine(): boolean {
    const line = this.input[this.linesGiven];
    if (line === undefined) return false;
    this.linesGiven++;
    void this.ask((api) => api.giveInput(line));
    return true;
  }

  /** Gives nothing once this execution has been abandoned, or has failed. */
  private async ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    try {
      return await this.machine.ask(async (api) =>
        this.isAbandoned || this.status.state === "failed" ? undefined : question(api),
      );
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    if (!(error instanceof RangeError)) throw error;
    if (error.cause) console.error(error.cause);
    this.moment = BEFORE_ANY_STEP;
    void this.report({ state: "failed", failure: error.message, length: 0, uncaught: undefined });
  }

  private async report(change: Partial<Status>): Promise<void> {
    this.status = { ...this.status, ...change };
    if (!this.isAbandoned) await this.onChange();
  }
}
