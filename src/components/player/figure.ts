import { lightLine } from "../source/light-line.ts";
import { connectControls } from "./controls.ts";
import { find, onAction, prefersStillness, setAvailable } from "./dom.ts";
import { History } from "./history.ts";
import { Player } from "./player.ts";
import { operationsBegun, type Run, type View } from "./run.ts";
import { writeSentence } from "./sentence.ts";
import { Stage } from "./stage.ts";
import { listenToTargets, type TargetHandlers } from "./targets.ts";

/** A figure's whole state, as plain data. */
export interface FigureState<Scenario> {
  scenario: Scenario;
  step: number;
}

/** A live figure: a history of scenarios, and the player that shows the current one. */
export class Figure<Scenario, V extends View = View> {
  readonly root: HTMLElement;
  readonly player: Player<V>;
  /** The state that the page was built with. */
  readonly opening: FigureState<Scenario>;
  private readonly runOf: (scenario: Scenario) => Run<V>;
  private readonly history: History<FigureState<Scenario>>;
  private readonly stage: Stage;

  constructor(root: HTMLElement, runOf: (scenario: Scenario) => Run<V>) {
    this.root = root;
    this.runOf = runOf;
    this.opening = JSON.parse(root.dataset.state ?? "") as FigureState<Scenario>;
    this.history = new History(this.opening);
    this.player = new Player(runOf(this.opening.scenario));
    this.stage = new Stage(find(root, ".stage", HTMLElement));

    const sentence = find(root, ".sentence", HTMLElement);
    const source = root.querySelector<HTMLElement>(".source");
    this.player.onMove(({ view, glide }) => {
      this.stage.show(view, prefersStillness() ? 0 : glide);
      writeSentence(sentence, view.sentence);
      if (source) lightLine(source, view.line);
      this.complain("");
      setAvailable(root, "undo", this.history.canUndo);
      setAvailable(root, "redo", this.history.canRedo);
    });
    connectControls(root, this.player);
    for (const action of ["undo", "redo"] as const) {
      onAction(root, action, () => {
        this.history[action]();
        this.player.load(runOf(this.scenario), this.history.current.step);
      });
    }
  }

  get scenario(): Scenario {
    return this.history.current.scenario;
  }

  /** Shows the opening step. Call it once the figure's own listeners are in place. */
  start(): void {
    this.player.seek(this.opening.step, 0);
    // Only now, so that loading a page does not read every figure's sentence aloud.
    find(this.root, ".sentence", HTMLElement).ariaLive = "polite";
  }

  /** Of a scenario's operations, those the reader has reached. New ones follow these. */
  reached<T>(operations: readonly T[]): T[] {
    return operations.slice(0, operationsBegun(this.player.run, this.player.at));
  }

  /** Moves to a new scenario, at the given step or else at its end. It can be undone. */
  open(scenario: Scenario, step = Infinity): void {
    const run = this.runOf(scenario);
    this.history.push({ scenario, step });
    this.player.load(run, step);
  }

  /** Moves to a scenario that ends in new operations, and plays them unless told not to. */
  extend(scenario: Scenario, added = 1): void {
    if (this.root.querySelector("[name=stepThrough]:not(:checked)")) {
      this.open(scenario);
      return;
    }
    const run = this.runOf(scenario);
    this.history.push({ scenario, step: Infinity });
    this.player.run = run;
    this.player.at = run.rests.at(-added - 1) ?? 0;
    this.player.play();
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

  /** Waits for code that is loaded on demand, and tells the reader if it does not come. */
  async fetch<T>(loading: Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.complain("That part of the page did not load. Check the connection, then reload.");
      return undefined;
    }
  }

  /** Tells the reader why an input was refused, in place of the step's sentence. */
  complain(message: string): void {
    // The next step would wipe the message.
    if (message !== "" && this.player.playing) this.player.pause();
    find(this.root, ".complaint", HTMLElement).textContent = message;
  }

  /** Calls `listener` at the start, and whenever the scenario changes. */
  onScenario(listener: (scenario: Scenario) => void): void {
    let known: Scenario | undefined;
    this.player.onMove(() => {
      if (known !== this.scenario) listener((known = this.scenario));
    });
  }

  onChoose(choose: TargetHandlers["choose"], { previewOnTouch = false } = {}): void {
    listenToTargets(find(this.root, ".stage", HTMLElement), {
      choose,
      previewOnTouch,
      point: (target) => this.stage.pointAt(target),
    });
  }
}
