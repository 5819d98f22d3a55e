import type { Scene } from "../drawing/marks.ts";
import { loadMotion } from "../drawing/paint.ts";
import { connectPrediction } from "../prediction/connect-prediction.ts";
import type { Linker } from "../share/linker.ts";
import { lightLine } from "../source/light-line.ts";
import { connectControls } from "./controls.ts";
import { find, onAction, prefersStillness, setAvailable } from "../browser/dom.ts";
import { History } from "./history.ts";
import { Player } from "./player.ts";
import { Progress } from "./progress.ts";
import { operationsBegun, type Run, type View } from "./run.ts";
import { writeSentence, type Sentence } from "./sentence.ts";
import { Stage } from "./stage.ts";
import { readerStirs } from "../browser/stirring.ts";
import { listenToTargets, type TargetHandlers } from "./targets.ts";
import { finish, type Work } from "./work.ts";

/** A figure's whole state, as plain data. */
export interface FigureState<Scenario> {
  scenario: Scenario;
  step: number;
}

/** What a figure's `connect` gives to the page, which need not know what the figure is of. */
export interface Connection {
  figure: Pick<Figure<unknown>, "root" | "isVisiting" | "onChange" | "complain"> & {
    player: Omit<Player, "load">;
  };
  loadLinker(): Promise<Linker>;
}

type RunOf<Scenario, V extends View> = (scenario: Scenario) => Run<V> | Work<Run<V>>;

/** A live figure: a history of scenarios, and the player that shows the current one. */
export class Figure<Scenario, V extends View = View> {
  readonly root: HTMLElement;
  readonly player: Player<V>;
  /** The state that the page was built with. */
  readonly opening: FigureState<Scenario>;
  readonly progress: Progress;
  /** Whether it shows what a link brought. While it does, nothing is saved. */
  isVisiting = false;
  private readonly runOf: RunOf<Scenario, V>;
  private history: History<FigureState<Scenario>>;
  private readonly stage: Stage;

  constructor(root: HTMLElement, runOf: RunOf<Scenario, V>) {
    this.root = root;
    this.runOf = runOf;
    this.opening = JSON.parse(root.dataset.state ?? "") as FigureState<Scenario>;
    this.history = new History(this.opening);
    this.player = new Player(finish(runOf(this.opening.scenario)));
    this.progress = new Progress(root, (act) => this.attempt(act));
    this.stage = new Stage(find(root, ".stage", HTMLElement));

    const sentence = find(root, ".sentence", HTMLElement);
    const controls = find(root, ".controls", HTMLElement);
    const source = root.querySelector<HTMLElement>(".source");
    this.player.onMove(({ run, at, view, glide }) => {
      root.toggleAttribute("data-paired", run.paired === true);
      this.stage.show(view, prefersStillness() ? 0 : glide);
      if (controls.contains(document.activeElement)) this.stage.reveal();
      writeSentence(sentence, view.sentence);
      if (source) lightLine(source, view.line);
      this.complain("");
      // Until the reader has chosen a step, the last one is printed.
      const isUntouched = this.history.current === this.opening && at === this.opening.step;
      root.toggleAttribute("data-touched", !isUntouched);
    });
    this.onScenario(() => {
      setAvailable(root, "undo", this.history.canUndo);
      setAvailable(root, "redo", this.history.canRedo);
    });
    connectControls(root, this.player);
    for (const action of ["undo", "redo"] as const) {
      onAction(root, action, () => {
        const { scenario, step } = this.history.peek(action);
        this.progress.perform(runOf(scenario), (run) => {
          this.history[action]();
          this.player.load(run, step);
        });
      });
    }
  }

  /** Unique on the site, and the same from one visit to the next. */
  get name(): string {
    return this.root.dataset.name ?? "";
  }

  get scenario(): Scenario {
    return this.history.current.scenario;
  }

  /**
   * Shows the opening step; or, given a saved game's scenarios from first to last, the end of
   * that. Call it once the figure's own listeners are in place.
   */
  start(saved: readonly Scenario[] = []): void {
    const prediction = this.root.querySelector<HTMLElement>(".prediction");
    if (prediction) connectPrediction(this, prediction);
    const [first, ...later] = saved.map((scenario) => ({ scenario, step: Infinity }));
    if (first) {
      this.history = new History(first);
      for (const state of later) this.history.push(state);
      this.player.run = finish(this.runOf(this.scenario));
    }
    this.player.seek(this.history.current.step, 0);
    // Without transitions the figure still works, so a failure to load them needs no message.
    void readerStirs.then(loadMotion).catch(() => undefined);
    // Only now, so that loading a page does not read every figure's sentence aloud.
    find(this.root, ".sentence", HTMLElement).ariaLive = "polite";
  }

  /** Of a scenario's operations, those the reader has reached. New ones follow these. */
  reached<T>(operations: readonly T[]): T[] {
    return operations.slice(0, operationsBegun(this.player.run, this.player.at));
  }

  /** Moves to a new scenario, at the given step or else at its end. It can be undone. */
  open(scenario: Scenario, step = Infinity): void {
    this.adopt({ scenario, step }, (run) => this.player.load(run, step));
  }

  /** Shows what a link brought. Undo does not lead from there into the reader's own work. */
  visit(scenario: Scenario, step: number): void {
    this.progress.perform(this.runOf(scenario), (run) => {
      this.isVisiting = true;
      this.history = new History({ scenario, step });
      this.player.run = run;
      this.player.seek(step, 0);
    });
  }

  /** Goes back to what the page opened with. This too can be undone. */
  restart(): void {
    this.open(this.opening.scenario, this.opening.step);
  }

  /** Moves to a scenario that ends in new operations, and plays them unless told not to. */
  extend(scenario: Scenario, added = 1): void {
    if (this.root.querySelector("[name=stepThrough]:not(:checked)")) {
      this.open(scenario);
      return;
    }
    this.adopt({ scenario, step: Infinity }, (run) => {
      this.player.run = run;
      this.player.at = run.rests.at(-added - 1) ?? 0;
      this.player.play();
    });
  }

  /** Nothing changes until the run is ready, so a refusal or a cancel loses nothing. */
  private adopt(state: FigureState<Scenario>, show: (run: Run<V>) => void): void {
    this.complain("");
    this.progress.perform(this.runOf(state.scenario), (run) => {
      this.history.push(state);
      show(run);
    });
  }

  /** Has every scene pass through `change` on its way to being painted. */
  decorate(change: (scene: Scene) => Scene): void {
    this.stage.decorate = change;
  }

  /** Scrolls to what the drawing is pointing out. */
  reveal(): void {
    this.stage.reveal(true);
  }

  /** Draws the step again, after a change in how it is to be shown. */
  redraw(): void {
    this.stage.show(this.player.run.view(this.player.at), 0);
  }

  /** Names the target that the drawing should treat as pointed at. */
  pointAt(target: string | undefined): void {
    this.stage.pointAt(target);
  }

  /** Acts on the reader's input. A RangeError means that it was refused, and says why. */
  attempt(act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.complain(error.message);
    }
  }

  /** The same for work in a worker, whose errors arrive without their class. */
  attemptLater(act: () => Promise<void>): void {
    act().catch((error: unknown) => this.complain((error as Error).message));
  }

  /** Waits for code that is loaded on demand, and tells the reader if it does not come. */
  async fetch<T>(loading: Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.complain("That part of the page did not load. Check the connection, then reload.");
      return undefined;
    }
  }

  /** Shows a sentence in place of the step's own, until the next step. */
  announce(sentence: Sentence): void {
    this.complain("");
    writeSentence(find(this.root, ".sentence", HTMLElement), sentence);
  }

  /** Tells the reader why an input was refused, in place of the step's sentence. */
  complain(message: string): void {
    // The next step would wipe the message.
    if (message !== "" && this.player.playing) this.player.pause();
    find(this.root, ".complaint", HTMLElement).textContent = message;
  }

  /** Calls `listener` whenever the scenario changes. */
  onChange(listener: (scenario: Scenario) => void): void {
    let known = this.history.current;
    this.player.onMove(() => {
      if (known !== this.history.current) listener((known = this.history.current).scenario);
    });
  }

  /** Calls `save` whenever a scenario of the reader's own changes. */
  onOwnChange(save: (scenario: Scenario) => void): void {
    this.onChange((scenario) => {
      if (!this.isVisiting) save(scenario);
    });
  }

  /** Calls `listener` now, and whenever the scenario changes. */
  onScenario(listener: (scenario: Scenario) => void): void {
    listener(this.scenario);
    this.onChange(listener);
  }

  onChoose(choose: TargetHandlers["choose"], firstTap?: TargetHandlers["firstTap"]): void {
    listenToTargets(find(this.root, ".stage", HTMLElement), {
      choose,
      firstTap,
      point: (target) => this.pointAt(target),
    });
  }
}
