import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import { Figure } from "../../player/figure.ts";
import { Operations, playOperations } from "../../player/operations.ts";
import { stillToDo } from "./choices.ts";
import { LONGEST_SIDE_BESIDE_MAP } from "./draw.ts";
import { runGame } from "./run-game.ts";
import type { runSolver } from "./run-solver.ts";
import { puzzleAfter, type Move, type TentsDisplay, type TentsScenario } from "./scenario.ts";

/** A Tents figure, in the terms that its controls think in. */
export class TentsGame {
  readonly figure: Figure<TentsScenario>;
  readonly display: TentsDisplay;
  private readonly moves: Operations<"moves", TentsScenario>;
  /** The editor sets this, to take the choices that change the puzzle. It says whether it did. */
  edit: ((target: string) => boolean) | undefined;

  /** Set by `loadSolver`, which must come before any scenario that has an explanation. */
  private static runSolver: typeof runSolver | undefined;

  /** Most games never watch the solver, so its figure is fetched apart. */
  static async loadSolver(): Promise<void> {
    ({ runSolver: TentsGame.runSolver } = await import("./run-solver.ts"));
  }

  constructor(root: HTMLElement) {
    this.display = JSON.parse(root.dataset.display ?? "") as TentsDisplay;
    this.figure = new Figure<TentsScenario>(root, (scenario) =>
      scenario.explanation && TentsGame.runSolver
        ? TentsGame.runSolver(puzzleAfter(scenario), scenario.explanation, this.display)
        : runGame(scenario, this.display),
    );
    this.moves = new Operations(this.figure, "moves");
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

  /** The reader's game, with every move that they have made. */
  own(): TentsScenario {
    return this.moves.followedBy([]);
  }

  /** The board after all those moves. */
  board(): Puzzle {
    return puzzleAfter(this.own());
  }

  /** The board that the reader sees, which tells what they mean by a click. */
  boardOnShow(): Puzzle {
    const { puzzle, explanation } = this.figure.scenarios.shown;
    return explanation ? this.board() : puzzleAfter({ puzzle, moves: this.moves.shown });
  }

  /** Leaves any solver, and shows the board after the reader's last move. */
  catchUp(): void {
    const { scenarios, player } = this.figure;
    if (scenarios.shown.explanation) scenarios.watch(undefined);
    player.seek(player.run.operationEnds[this.own().moves.length - 1] ?? 0);
  }

  begin(puzzle: Puzzle): void {
    this.figure.scenarios.replace({ puzzle, moves: [] });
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
  play(wanted: Move): void {
    const move = stillToDo(wanted, this.board());
    if (!move) {
      this.catchUp();
      return;
    }
    const scenario = this.moves.followedBy([move]);
    if (this.display.view === "board" && move.action !== "check")
      this.figure.scenarios.edit(scenario);
    else playOperations(this.figure, scenario);
  }
}
