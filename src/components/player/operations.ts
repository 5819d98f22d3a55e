import { onAction, setAvailable } from "../browser/dom.ts";
import type { Figure } from "./figure.ts";
import { operationsBegun, type View } from "./run.ts";

/** A list is played in about this long, however many steps it has. */
const LIST_MS = { atLeast: 3000, forEach: 500 };

/**
 * The list in a scenario that grows as the reader acts: a table's operations, or a game's moves.
 * Stepping through it changes nothing. Only "Continue from here" cuts it short.
 */
export class Operations<
  Field extends string,
  Scenario extends Record<Field, unknown[]>,
  V extends View = View,
> {
  private readonly figure: Figure<Scenario, V>;
  private readonly field: Field;
  /** The furthest step that the reader has gone to in the page's own example. */
  private furthest = 0;

  constructor(figure: Figure<Scenario, V>, field: Field) {
    const { root, player, scenarios } = figure;
    this.figure = figure;
    this.field = field;

    scenarios.onShow(() => (this.furthest = 0));
    player.onMove(({ at }) => {
      this.furthest = Math.max(this.furthest, at);
      const isOwn = scenarios.shown === scenarios.latest;
      setAvailable(root, "continue", isOwn && this.isBehind);
    });
    onAction(root, "continue", () =>
      scenarios.replace({ ...scenarios.shown, [field]: this.shown }),
    );
  }

  /** Those that have begun by the step on show. */
  get shown(): Scenario[Field] {
    return this.upTo(this.figure.player.at);
  }

  /** All of them, but for any part of the page's example that the reader has not yet run. */
  get asked(): Scenario[Field] {
    const { player, scenarios } = this.figure;
    const { latest, shown, opening } = scenarios;
    const isExample = latest === opening.scenario && shown === latest && !player.playing;
    return isExample ? this.upTo(this.furthest) : latest[this.field];
  }

  /** Whether the step on show is before the last of those. */
  get isBehind(): boolean {
    return operationsBegun(this.figure.player.run, this.figure.player.at) < this.asked.length;
  }

  /** The latest scenario, with more operations after those that were asked for. */
  followedBy(added: Scenario[Field]): Scenario {
    return { ...this.figure.scenarios.latest, [this.field]: this.asked.concat(added) };
  }

  /** Plays the reader's last operation again, or with `isPlayed` off, shows where it ends. */
  replayLast(isPlayed: boolean): void {
    const { player, scenarios } = this.figure;
    if (scenarios.isWatching) return;
    const endOf = (operation: number) => player.run.operationEnds[operation] ?? 0;
    const last = this.asked.length - 1;
    player.seek(endOf(isPlayed ? last - 1 : last), 0);
    if (isPlayed && last >= 0) player.play();
  }

  private upTo(step: number): Scenario[Field] {
    const { player, scenarios } = this.figure;
    const all = scenarios.shown[this.field];
    return all.slice(0, operationsBegun(player.run, step)) as Scenario[Field];
  }
}

/** Goes on to a scenario that ends in new operations, and plays them unless told not to. */
export function playOperations<Scenario, V extends View>(
  { root, player, scenarios }: Figure<Scenario, V>,
  scenario: Scenario,
  added = 1,
): void {
  if (root.matches("[data-plain], :has([name=stepThrough]:not(:checked))")) {
    scenarios.edit(scenario);
    return;
  }
  scenarios.edit(scenario, () => {
    player.at = player.run.operationEnds.at(-added - 1) ?? 0;
    const listMs = LIST_MS.atLeast + added * LIST_MS.forEach;
    player.play(added > 1 ? listMs / (player.last - player.at) : Infinity);
  });
}
