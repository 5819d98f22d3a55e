import { positionOf } from "../../../engine/tents/position.ts";
import type { Puzzle, Rules } from "../../../engine/tents/puzzle.ts";
import { find, onAction } from "../../player/dom.ts";
import { Figure } from "../../player/figure.ts";
import type { Move, TentsScenario } from "./moves.ts";
import { puzzleAfter, runTents } from "./run.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<TentsScenario>(root, runTents);
  const picker = root.querySelector<HTMLSelectElement>("[name=puzzle]");
  const rules = find(root, "[name=rules]", HTMLSelectElement);
  const sofar = () => ({ ...figure.scenario, moves: figure.reached(figure.scenario.moves) });
  const followedBy = (move: Move) => ({ ...sofar(), moves: [...sofar().moves, move] });

  figure.onChoose((target) => {
    const [row = 0, col = 0] = target.split(",").map(Number);
    const { trees, tents } = puzzleAfter(sofar());
    const isHere = (cell: { row: number; col: number }) => cell.row === row && cell.col === col;
    if (trees.some(isHere)) {
      figure.complain(
        `A tree stands at ${positionOf({ row, col }).toString()}. Choose an empty cell.`,
      );
      return;
    }
    figure.extend(
      followedBy({ action: tents.some(isHere) ? "strike" : "pitch", cell: { row, col } }),
    );
  });
  onAction(root, "check", () => figure.extend(followedBy({ action: "check" })));
  onAction(root, "restart", () => figure.open({ ...figure.scenario, moves: [] }));
  rules.addEventListener("change", () => {
    figure.open({ ...sofar(), puzzle: { ...figure.scenario.puzzle, rules: rules.value as Rules } });
  });
  picker?.addEventListener("change", () => {
    const puzzle = JSON.parse(picker.selectedOptions[0]?.dataset.puzzle ?? "") as Puzzle;
    figure.open({ puzzle, moves: [] });
  });

  figure.onScenario(({ puzzle }) => {
    rules.value = puzzle.rules;
    if (picker) picker.value = puzzle.title ?? "";
  });
  figure.start();
}
