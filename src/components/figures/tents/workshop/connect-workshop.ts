import { find, onAction } from "../../../browser/dom.ts";
import type { TentsGame } from "../game.ts";
import { withCells } from "../narrate.ts";
import { connectEditor } from "./connect-editor.ts";
import { connectFiles } from "./connect-files.ts";
import { connectGenerator } from "./connect-generator.ts";
import { startSolver } from "./start-solver.ts";

export function connectWorkshop(game: TentsGame): void {
  connectSolver(game);
  if (!game.figure.root.querySelector("[name=puzzle]")) return;
  connectGenerator(game);
  connectFiles(game);
  connectEditor(game);
}

function connectSolver(game: TentsGame): void {
  const { figure, display } = game;
  const solver = startSolver(figure.progress);
  const toggle = find(figure.root, "[data-action=explain]", HTMLElement);
  const leaveSolver = () => figure.open(game.sofar());

  onAction(figure.root, "hint", () => {
    if (figure.scenario.explanation) leaveSolver();
    // A move that is half played would leave the board and its map at odds.
    figure.player.seek(figure.player.run.rests[game.sofar().moves.length - 1] ?? 0);
    figure.attemptLater(async () => {
      display.hint = await solver.run("Looking for a hint…", (api) => api.hint(game.board()));
      if (!display.hint) return;
      figure.redraw();
      figure.announce(withCells(display.hint.message));
      figure.reveal();
    });
  });
  onAction(figure.root, "explain", () => {
    if (figure.scenario.explanation) {
      leaveSolver();
      return;
    }
    const scenario = game.sofar();
    figure.attemptLater(async () => {
      const explanation = await solver.run("Solving…", (api) => api.explain(game.board()));
      if (!explanation) return;
      figure.open({ ...scenario, explanation }, 0);
      find(figure.root, "[data-action=next]", HTMLElement).focus();
    });
  });

  figure.player.onMove(() => {
    solver.cancel();
    if (!display.hint) return;
    display.hint = undefined;
    figure.redraw();
  });
  figure.onScenario(
    ({ explanation }) =>
      (toggle.textContent = explanation ? "Back to my game" : "Watch the solver"),
  );
}
