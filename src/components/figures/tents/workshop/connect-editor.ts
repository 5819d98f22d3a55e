import { LIMITS } from "../../../../engine/limits.ts";
import { say } from "../../../../engine/sentence.ts";
import { blankPuzzle } from "../../../../engine/tents/puzzle.ts";
import { find, onAction, onSubmit } from "../../../browser/dom.ts";
import { cellNamed } from "../choices.ts";
import type { TentsGame } from "../game.ts";
import type { TentsScenario } from "../scenario.ts";
import { clearCounts, countTents, cycleCount, toggleTree } from "./edits.ts";
import { readSize } from "./read-size.ts";
import { startSolver } from "./start-solver.ts";

const TALLIES = ["No solution", "Exactly one solution", "Many solutions"];

/** While its drawer is open, the board has a Tree tool and its counts can be chosen. */
export function connectEditor(game: TentsGame): void {
  const { figure, display } = game;
  const drawer = find(figure.root, "[data-drawer=edit]", HTMLDetailsElement);
  const tally = find(figure.root, ".tally", HTMLElement);
  const counter = startSolver();

  /** Changes the puzzle, and carries the game on. */
  function change(edit: (game: TentsScenario) => TentsScenario): void {
    figure.messages.attempt(() => {
      const before = game.own();
      const { puzzle, moves } = edit(before);
      figure.scenarios.edit({ puzzle: { ...puzzle, title: undefined }, moves });
      if (puzzle.rules !== before.puzzle.rules)
        figure.messages.announce(
          say`The rules are now classic, because the simple rules have no counts.`,
        );
    });
  }

  async function countSolutions(): Promise<void> {
    counter.cancel();
    tally.textContent = drawer.open ? "Counting solutions…" : "";
    if (!drawer.open) return;
    try {
      const solutions = await counter.run("", (api) =>
        api.count({ ...figure.scenarios.shown.puzzle, tents: [] }),
      );
      if (solutions !== undefined) tally.textContent = TALLIES[solutions] ?? "";
    } catch (error) {
      tally.textContent = (error as Error).message;
    }
  }
  function follow(): void {
    display.editing = drawer.open;
    find(figure.root, "[data-action=tool][value=tree]", HTMLElement).hidden = !drawer.open;
    if (drawer.open || game.tool === "tree") game.tool = drawer.open ? "tree" : "tent";
    figure.stage.redraw();
    void countSolutions();
  }
  drawer.addEventListener("toggle", follow);
  if (drawer.open) follow();
  figure.scenarios.onShow(() => void countSolutions());

  game.edit = (target) => {
    const [axis, index] = target.split(" ");
    if (axis === "row" || axis === "col")
      change((own) => cycleCount(own, { axis, index: Number(index) }));
    else if (game.tool === "tree") change((own) => toggleTree(own, cellNamed(target)));
    else return false;
    return true;
  };
  onAction(drawer, "count-tents", () => change(countTents));
  onAction(drawer, "clear-counts", () => change(clearCounts));
  onSubmit(find(drawer, "form", HTMLFormElement), () => {
    figure.messages.attempt(() => {
      const { rows, cols } = readSize(drawer, LIMITS.boardSide);
      game.present(blankPuzzle(rows, cols, game.own().puzzle.rules));
    });
  });
}
