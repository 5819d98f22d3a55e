import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { Figure } from "../../player/figure.ts";
import { LONGEST_SIDE_BESIDE_MAP } from "./draw.ts";
import { runTents } from "./run.ts";
import { puzzleAfter, type Move, type TentsDisplay, type TentsScenario } from "./scenario.ts";

/** A Tents figure, in the terms that its controls think in. */
export class TentsGame {
  readonly figure: Figure<TentsScenario>;
  readonly display: TentsDisplay;
  /** The editor sets this, to take the choices that change the puzzle. It says whether it did. */
  edit: ((target: string) => boolean) | undefined;

  constructor(root: HTMLElement) {
    this.display = JSON.parse(root.dataset.display ?? "") as TentsDisplay;
    this.figure = new Figure<TentsScenario>(root, (scenario) => runTents(scenario, this.display));
  }

  get tool(): string {
    return this.figure.root.dataset.tool ?? "tent";
  }

  set tool(tool: string) {
    const { root } = this.figure;
    root.dataset.tool = tool;
    for (const button of root.querySelectorAll<HTMLButtonElement>("[data-action=tool]")) {
      button.ariaPressed = String(button.value === tool);
    }
  }

  /** The game as far as it is on show, without any solver that is being watched. */
  sofar(): TentsScenario {
    const { puzzle, moves, explanation } = this.figure.scenario;
    return { puzzle, moves: explanation ? moves : this.figure.reached(moves) };
  }

  board(): Puzzle {
    return puzzleAfter(this.sofar());
  }

  begin(puzzle: Puzzle): void {
    this.figure.open({ puzzle, moves: [] });
  }

  /** Begins a new puzzle, and makes sure that the reader can see it. */
  present(puzzle: Puzzle): void {
    const { root } = this.figure;
    this.display.corner = undefined;
    const isMapInTheWay = Math.max(puzzle.rows, puzzle.cols) > LONGEST_SIDE_BESIDE_MAP;
    if (isMapInTheWay) root.querySelector<HTMLElement>("[data-action=view][value=board]")?.click();
    this.begin(puzzle);
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  /** A move's steps are played only if there is something to see of them. */
  play(move: Move): void {
    if ("cells" in move && move.cells.length === 0) return;
    const { puzzle, moves } = this.sofar();
    const scenario = { puzzle, moves: [...moves, move] };
    if (this.display.view === "board" && move.action !== "check") this.figure.open(scenario);
    else this.figure.extend(scenario);
  }
}
