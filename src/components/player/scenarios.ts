import { History } from "./history.ts";
import type { Player } from "./player.ts";
import type { Progress } from "./progress.ts";
import type { Run, View } from "./run.ts";
import type { Pending, Work } from "./work.ts";

/** A figure's whole state, as plain data. */
export interface FigureState<Scenario> {
  scenario: Scenario;
  step: number;
}

export type RunOf<Scenario, V extends View> = (
  scenario: Scenario,
) => Run<V> | Work<Run<V>> | Pending<Run<V>>;

interface Entry<Scenario> extends FigureState<Scenario> {
  /** Shared by the entries that are stages of one piece of work, such as the moves of one game. */
  work: symbol;
}

interface State<Scenario> {
  history: History<Entry<Scenario>>;
  /** On show in place of the reader's own scenario, and no part of the history. */
  watched?: Scenario;
  isVisiting?: boolean;
}

/**
 * The scenarios that a figure has been given, and the ways to give it another. A long run takes time
 * to make, so what the reader has asked for can be ahead of what is on show.
 */
export class Scenarios<Scenario, V extends View = View> {
  /** The state that the page was built with. */
  readonly opening: FigureState<Scenario>;
  private readonly runOf: RunOf<Scenario, V>;
  private readonly player: Player<V>;
  private readonly progress: Progress;
  private asked: State<Scenario>;
  private settled: State<Scenario>;
  private readonly showListeners: ((scenario: Scenario) => void)[] = [];
  private readonly ownListeners: ((scenario: Scenario, isNewWork: boolean) => void)[] = [];

  constructor(
    opening: FigureState<Scenario>,
    runOf: RunOf<Scenario, V>,
    { player, progress }: { player: Player<V>; progress: Progress },
  ) {
    this.opening = opening;
    this.runOf = runOf;
    this.player = player;
    this.progress = progress;
    this.asked = this.settled = { history: new History([{ ...opening, work: Symbol() }]) };
  }

  get shown(): Scenario {
    return this.settled.watched ?? this.settled.history.current.scenario;
  }

  /** The reader's own, with everything that they have asked for. New actions start from this. */
  get latest(): Scenario {
    return this.asked.history.current.scenario;
  }

  /** Whether the scenario came from a link. While that is so, nothing is saved. */
  get isVisiting(): boolean {
    return this.asked.isVisiting === true;
  }

  get isWatching(): boolean {
    return this.settled.watched !== undefined;
  }

  /** Goes on from the latest scenario. `present` starts the player, or else it shows the end. */
  edit(scenario: Scenario, present?: () => void): void {
    const { work } = this.asked.history.current;
    this.follow({ scenario, step: Infinity, work }, present);
  }

  /** The same as `edit`, but Undo takes it back together with the change before it. */
  amend(scenario: Scenario): void {
    const { history, isVisiting } = this.asked;
    const entry = { ...history.current, scenario };
    this.go({ history: (history.undone ?? history).followedBy(entry), isVisiting });
  }

  /** Turns to other work. Undo leads back, and a figure that saves keeps what was displaced. */
  replace(scenario: Scenario, step = Infinity): void {
    this.follow({ scenario, step, work: Symbol() });
  }

  /** Turns back to what the page opened with. */
  restart(step = this.opening.step): void {
    this.replace(this.opening.scenario, step);
  }

  /** Opens the page on saved work, given with the past that Undo leads back through. */
  resume(stages: Scenario[]): void {
    const work = Symbol();
    const history = new History(stages.map((scenario) => ({ scenario, step: Infinity, work })));
    this.go({ history }, () => this.player.seek(Infinity, 0));
  }

  /** Shows what a link brought. Undo does not lead from there into the reader's own work. */
  visit(scenario: Scenario, step: number): void {
    const history = new History([{ scenario, step, work: Symbol() }]);
    this.go({ history, isVisiting: true }, () => this.player.seek(step, 0));
  }

  /** Makes what a link brought the reader's own. */
  endVisit(): void {
    this.go({ ...this.asked, isVisiting: false }, () => this.player.seek(this.player.at, 0));
  }

  /** Shows a solver's work, and changes nothing. Without a scenario, goes back to the reader's. */
  watch(watched: Scenario | undefined, step = Infinity): void {
    this.go({ ...this.asked, watched }, () => this.player.seek(step));
  }

  /** Undo first leaves whatever is being watched. Undefined if there is nothing to undo or redo. */
  travel(way: "undo" | "redo"): (() => void) | undefined {
    const { history, watched, isVisiting } = this.asked;
    const next = way === "redo" ? history.redone : watched ? history : history.undone;
    return next && (() => this.go({ history: next, isVisiting }));
  }

  /** Calls `listener` now, when another scenario is shown, and when a change is given up. */
  onShow(listener: (scenario: Scenario) => void): void {
    this.showListeners.push(listener);
    listener(this.shown);
  }

  /** Calls `listener` as soon as the reader asks for a change to their own work. */
  onOwnChange(listener: (scenario: Scenario, isNewWork: boolean) => void): void {
    this.ownListeners.push(listener);
  }

  private follow(entry: Entry<Scenario>, present?: () => void): void {
    const { history, isVisiting } = this.asked;
    this.go({ history: history.followedBy(entry), isVisiting }, present);
  }

  /** A scenario that is refused, or whose run is cancelled, leaves everything as it was. */
  private go(state: State<Scenario>, present?: () => void): void {
    const { scenario, step } = state.history.current;
    const making = this.runOf(state.watched ?? scenario);
    this.ask(state);
    this.progress.perform(making, (run) => {
      if (run) [this.settled, this.player.run] = [state, run];
      else this.ask(this.settled);
      for (const listener of this.showListeners) listener(this.shown);
      if (!run) return;
      if (present) present();
      else this.player.seek(step);
    });
  }

  private ask(state: State<Scenario>): void {
    const [before, after] = [this.asked.history.current, state.history.current];
    const isNewWork = this.isVisiting || before.work !== after.work;
    this.asked = state;
    if (state.isVisiting || (before === after && !isNewWork)) return;
    for (const listener of this.ownListeners) listener(after.scenario, isNewWork);
  }
}
