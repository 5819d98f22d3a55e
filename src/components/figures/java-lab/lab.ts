import type { SourceFile } from "../../../java/source.ts";
import type { Breakpoint } from "../../../java/trace/debugger.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import { create, find } from "../../browser/dom.ts";
import { startMachine } from "../../replays/memory/start-machine.ts";
import { CodePanel } from "./code/code-panel.ts";
import type { Example } from "./examples.ts";
import { isPastedOver, pathToSuit, withFile, type Project } from "./project.ts";
import type { Display, LabFigure } from "./run.ts";
import { RemoteMachine } from "./running/remote-machine.ts";
import { Runner, type Beginning } from "./running/runner.ts";
import type { Status } from "./status.ts";
import { stringsSetting } from "./strings-setting.ts";

/** Typing is undone a stretch at a time, and a pause of this length ends a stretch. */
const UNDO_PAUSE_MS = 2000;

/** How a project that is about to be shown differs from one that is simply opened. */
interface Arrival extends Beginning {
  /** It is the same work, so the breakpoints, the open objects and the open file stay. */
  isSameWork?: boolean;
  opens?: string;
  breakpoints?: Breakpoint[];
  options?: SnapshotOptions;
}

/** The project, its code and its run, kept in step with each other. */
export class Lab {
  readonly figure: LabFigure;
  readonly display: Display;
  readonly code: CodePanel;
  readonly runner: Runner;
  /** Whether the code panel goes to the running line. It does not while the reader is using it. */
  followsRun = true;
  private readonly machine = new RemoteMachine(startMachine);
  private shown: Project;
  private arrival: Arrival | undefined;
  /** The project as the reader's typing last left it, and when. */
  private typed: { project: Project; at: number } | undefined;

  constructor(figure: LabFigure, display: Display) {
    const { root, player, scenarios } = figure;
    this.figure = figure;
    this.display = display;
    this.shown = scenarios.shown;
    const panel = find(root, ".program", HTMLElement);
    this.code = new CodePanel(panel, scenarios.shown.files, (file) => this.type(file));
    this.runner = new Runner(this.machine, display, player, () => this.code.breakpoints);

    scenarios.onShow((project) => this.show(project));
    player.onMove(() => this.lightRunningLine());
    this.lightRunningLine();
    const theatre = find(root, ".theatre", HTMLElement);
    for (const type of ["click", "input", "keydown"]) {
      panel.addEventListener(type, () => (this.followsRun = false), { capture: true });
      theatre.addEventListener(type, () => (this.followsRun = true), { capture: true });
    }
  }

  get status(): Status {
    return this.display.trace.status;
  }

  /** Loads what any project but the page's own needs. */
  async prepare(): Promise<void> {
    this.machine.load();
    await this.code.loadEditor();
  }

  /** If the editor does not come, the reader is told so instead. */
  whenPrepared(act: () => void): void {
    if (this.code.editor) act();
    else void this.figure.messages.fetch(this.prepare()).then(() => this.code.editor && act());
  }

  /** Turns to another project. The one that it displaces is kept. */
  open(project: Project, arrival: Arrival = {}): void {
    this.arrival = arrival;
    this.figure.scenarios.replace(project);
  }

  openExample({ project, opening, showsStringsAsObjects }: Example): void {
    stringsSetting.write(showsStringsAsObjects);
    this.open(project, { goal: { from: 0, move: opening }, options: { showsStringsAsObjects } });
  }

  /** Shows a project from a link, and waits until it has come to its step. */
  async visit(project: Project, arrival: Arrival): Promise<void> {
    await this.prepare();
    this.arrival = arrival;
    this.figure.scenarios.visit(project, 0);
    await this.runner.settled();
  }

  /** Goes on from the project on show. A change that destroys a file `keepsEarlier` as a version. */
  change(
    project: Project,
    how: { opens?: string; keepsEarlier?: boolean; startsAfresh?: boolean } = {},
  ): void {
    const { scenarios } = this.figure;
    this.arrival = how.startsAfresh
      ? { breakpoints: this.code.breakpoints }
      : { isSameWork: true, input: this.runner.input, opens: how.opens };
    if (how.keepsEarlier) scenarios.replace(project);
    else scenarios.edit(project);
  }

  /** Ends the sentence with a button. It goes with the sentence, and hands its focus to `heir`. */
  offer(label: string, heir: "next" | "run" | "stop", act: () => void): void {
    const { root } = this.figure;
    const onclick = () => {
      find(root, `[data-action=${heir}]`, HTMLElement).focus({ preventScroll: true });
      act();
    };
    const button = create("button", { type: "button", onclick }, [label]);
    find(root, ".sentence", HTMLElement).append(" ", button);
  }

  /** Draws the step on show in another way. */
  async showWith(options: SnapshotOptions): Promise<void> {
    const { display, figure } = this;
    display.options = { ...display.options, ...options };
    await this.runner.live();
    figure.player.seek(figure.player.at);
  }

  private type({ path: old, text }: SourceFile): void {
    const { scenarios } = this.figure;
    const { latest } = scenarios;
    const path = pathToSuit(latest, { path: old, text });
    const project = withFile(latest, old, { path, text });
    const goesOn = latest === this.typed?.project && Date.now() - this.typed.at < UNDO_PAUSE_MS;
    this.typed = { project, at: Date.now() };
    this.code.rename(path);
    this.arrival = isPastedOver(latest, text)
      ? { isBeingTyped: true }
      : { isBeingTyped: true, isSameWork: true, input: this.runner.input };
    if (goesOn) scenarios.amend(project);
    else scenarios.edit(project);
  }

  private show(project: Project): void {
    const { code, display } = this;
    if (project === this.shown && !this.arrival) return;
    const { isSameWork, opens, breakpoints = [], options, ...beginning } = this.arrival ?? {};
    [this.shown, this.arrival] = [project, undefined];
    this.followsRun = !isSameWork && !beginning.isBeingTyped;
    if (!isSameWork) {
      this.figure.stage.element.scrollTo(0, 0);
      code.breakpoints = breakpoints;
      display.options = { ...display.options, opened: [], ...options };
    }
    if (isSameWork && beginning.isBeingTyped) code.follow(project.files);
    else code.show(project.files, opens);
    this.runner.begin(project, beginning);
  }

  private lightRunningLine(): void {
    const { step } = this.display.trace.momentAt(this.figure.player.at);
    this.code.light(step && { path: step.path, line: step.span.line }, this.followsRun);
  }
}
