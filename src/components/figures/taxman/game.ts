import { Figure } from "../../player/figure.ts";
import { Operations, playOperations } from "../../player/operations.ts";
import { runTaxman, type TaxmanParts } from "./run.ts";
import { gameAfter, type TaxmanDisplay, type TaxmanScenario } from "./scenario.ts";

/** A Taxman figure, in the terms that its controls think in. */
export class TaxmanGame {
  readonly figure: Figure<TaxmanScenario>;
  readonly display: TaxmanDisplay;
  readonly moves: Operations<"moves", TaxmanScenario>;
  private readonly parts: TaxmanParts = {};

  constructor(root: HTMLElement) {
    this.display = JSON.parse(root.dataset.display ?? "") as TaxmanDisplay;
    this.figure = new Figure<TaxmanScenario>(root, (scenario) =>
      runTaxman(scenario, this.display, this.parts),
    );
    this.moves = new Operations(this.figure, "moves");
    this.display.isBehind = () => !this.isWatching && this.moves.isBehind;
  }

  async loadInside(): Promise<void> {
    this.parts.insideOf = (await import("./inside.ts")).insideOf;
  }

  get isWatching(): boolean {
    return this.figure.scenarios.shown.demonstration === true;
  }

  /** The game that a pick would go on from: the reader's own, or the coach's as far as it is shown. */
  inHand(): TaxmanScenario {
    if (!this.isWatching) return this.moves.followedBy([]);
    const moves = this.moves.shown;
    return { n: this.figure.scenarios.shown.n, moves, coached: moves.length > 0 || undefined };
  }

  /** Shows the board that a pick would be made on. */
  catchUp(): void {
    const { player } = this.figure;
    player.seek(player.run.operationEnds[this.inHand().moves.length - 1] ?? 0);
  }

  /** Throws a RangeError if the number cannot be taken. */
  pick(k: number): void {
    const game = this.inHand();
    const refusal = gameAfter(game).whyNot(k);
    if (refusal) {
      this.catchUp();
      throw new RangeError(refusal.message);
    }
    const next = { ...game, moves: [...game.moves, k] };
    if (this.isWatching) this.figure.scenarios.replace(next);
    else playOperations(this.figure, next);
  }
}
