import { find, onAction, prefersStillness, setAvailable } from "../browser/dom.ts";
import { firstInteraction } from "../browser/first-interaction.ts";
import { loadMotion } from "../drawing/paint.ts";
import { writeSentence } from "../drawing/write-sentence.ts";
import { lightLine } from "./code/light-line.ts";
import { connectControls } from "./controls.ts";
import { Messages } from "./messages.ts";
import { Player } from "./player.ts";
import { Progress } from "./progress.ts";
import type { Run, View } from "./run.ts";
import { Scenarios, type FigureState, type RunOf } from "./scenarios.ts";
import { Stage } from "./stage.ts";
import { finish, type Work } from "./work.ts";

/** The parts of a live figure, wired to each other and to the page. */
export class Figure<Scenario, V extends View = View> {
  readonly root: HTMLElement;
  /** Unique on the site, and the same from one visit to the next. */
  readonly name: string;
  readonly scenarios: Scenarios<Scenario, V>;
  readonly player: Player<V>;
  readonly stage: Stage;
  readonly messages: Messages;
  readonly progress: Progress;

  constructor(root: HTMLElement, runOf: RunOf<Scenario, V>) {
    const opening = JSON.parse(root.dataset.state ?? "") as FigureState<Scenario>;
    this.root = root;
    this.name = root.dataset.name ?? "";
    // What a page opens with never waits for a worker.
    this.player = new Player(finish(runOf(opening.scenario) as Run<V> | Work<Run<V>>));
    this.stage = new Stage(find(root, ".stage", HTMLElement));
    this.messages = new Messages(root, this.player);
    this.progress = new Progress(root, (message) => this.messages.complain(message));
    this.scenarios = new Scenarios(opening, runOf, this);

    this.showEachStep();
    this.connectHistory();
    connectControls(root, this.player);
  }

  /** Shows the opening step. Call it once the figure's own listeners are in place. */
  start(): void {
    this.player.seek(this.scenarios.opening.step, 0);
    // Without these the figure still works, so a failure to load them needs no message.
    const inspect = async () => (await import("./inspect.ts")).connectInspection(this);
    void firstInteraction.then(() => Promise.allSettled([loadMotion(), inspect()]));
    // Only now, so that loading a page does not read every figure's sentence aloud.
    find(this.root, ".sentence", HTMLElement).ariaLive = "polite";
  }

  private showEachStep(): void {
    const { root, stage, scenarios } = this;
    const sentence = find(root, ".sentence", HTMLElement);

    const source = root.querySelector<HTMLElement>(".source");

    this.player.onMove(({ run, at, view, glide }) => {
      root.toggleAttribute("data-paired", run.paired === true);
      stage.show(view, prefersStillness() ? 0 : glide);

      writeSentence(sentence, view.sentence);
      if (source) lightLine(source, view.line);
      // Until the reader has chosen a step, the last one is printed.
      const { scenario, step } = scenarios.opening;
      root.toggleAttribute("data-touched", scenarios.shown !== scenario || at !== step);
    });
  }

  private connectHistory(): void {
    const { root, scenarios } = this;
    const ways = ["undo", "redo"] as const;
    const offerWays = () => {
      for (const way of ways) setAvailable(root, way, scenarios.travel(way) !== undefined);
    };

    for (const way of ways) onAction(root, way, () => scenarios.travel(way)?.());
    scenarios.onOwnChange(offerWays);
    scenarios.onShow(() => {
      offerWays();
      this.messages.clear();
      root.toggleAttribute("data-visiting", scenarios.isVisiting);
      root.toggleAttribute("data-watching", scenarios.isWatching);
    });
  }
}

/** What can be done with a figure without knowing what it is of. */
export interface AnyFigure extends Pick<Figure<unknown>, "root" | "name" | "stage" | "messages"> {
  player: Pick<Player, keyof Player>;
  scenarios: Pick<
    Scenarios<unknown>,
    "opening" | "shown" | "isVisiting" | "restart" | "endVisit" | "onShow"
  >;
}

/** Makes "Start again" go back to what the page opened with. */
export function connectRestart({ root, scenarios }: AnyFigure): void {
  onAction(root, "restart", () => scenarios.restart());
}
