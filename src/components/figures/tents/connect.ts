import type { Rules } from "../../../engine/tents/puzzle.ts";
import { find, onAction } from "../../browser/dom.ts";
import { connectExtras } from "../../player/extras.ts";
import type { Connection } from "../../player/figure.ts";
import { connectViews, type StartDialogue } from "../../player/views.ts";
import { cellNamed, dragMove, moveAt, treelessCells } from "./choices.ts";
import { connectPanning, connectPicker } from "./connect-picker.ts";
import { TentsGame } from "./game.ts";
import { listenForGestures } from "./gestures.ts";
import { loadGame, saveGame } from "./saved.ts";

export function connect(root: HTMLElement): Connection {
  const game = new TentsGame(root);
  const { figure, display } = game;
  const picker = root.querySelector<HTMLSelectElement>("[name=puzzle]");
  const isSaved = picker !== null;
  const save = () => {
    const { puzzle, moves } = figure.scenario;
    if (isSaved && !figure.isVisiting) saveGame({ puzzle, moves, view: display.view });
  };
  async function loadDialogue(): Promise<StartDialogue> {
    const { tentsDialogue } = await import("../../../engine/console/tents-dialogue.ts");
    return (print) => tentsDialogue(print, figure.scenario.puzzle);
  }
  const showView = connectViews(figure, loadDialogue, (view) => {
    display.view = view;
    save();
  });
  const loadLinker = async () => (await import("./link.ts")).linker(game, showView);

  if (figure.opening.scenario.explanation) {
    figure.start();
    return { figure, loadLinker };
  }
  connectBoard(game);
  connectOptions(game);
  connectPanning(game);
  if (picker) connectPicker(game, picker);
  figure.player.onMove(() => {
    const { explanation, moves } = figure.scenario;
    root.toggleAttribute(
      "data-idle",
      display.view === "board" && !explanation && moves.at(-1)?.action !== "check",
    );
  });
  const saved = isSaved ? loadGame() : undefined;
  figure.start(saved?.states);
  if (saved) showView(saved.view);
  figure.onChange(save);
  connectExtras(figure, () =>
    import("./workshop/connect-workshop.ts").then(({ connectWorkshop }) => connectWorkshop(game)),
  );
  return { figure, loadLinker };
}

function connectBoard(game: TentsGame): void {
  const { figure, display } = game;
  const mark = (target: string, tool: string) => {
    figure.attempt(() =>
      game.play(moveAt(game.board(), cellNamed(target), tool === "grass" ? tool : "tent")),
    );
  };
  const showDrag = (cells?: typeof display.dragged) => {
    display.dragged = cells;
    figure.redraw();
  };
  listenForGestures(find(figure.root, ".stage", HTMLElement), {
    grass: (target) => mark(target, "grass"),
    cancelDrag: showDrag,
    drag(from, to, done) {
      const move = dragMove(game.board(), cellNamed(from), cellNamed(to));
      showDrag(done ? undefined : move.cells);
      if (done) game.play(move);
    },
  });
  figure.onChoose((target) => {
    if (!game.edit?.(target)) mark(target, game.tool);
  });
}

function connectOptions(game: TentsGame): void {
  const { figure, display } = game;
  const { root } = figure;
  onAction(root, "tool", (button) => (game.tool = button.getAttribute("value") ?? ""));
  onAction(root, "check", () => game.play({ action: "check" }));
  onAction(root, "restart", () => game.begin(figure.scenario.puzzle));
  onAction(root, "treeless", () => {
    const cells = treelessCells(game.board());
    if (cells.length === 0) figure.complain("Every empty cell has a tree beside it.");
    game.play({ action: "grass", cells });
  });

  const rules = root.querySelector<HTMLSelectElement>("[name=rules]");
  rules?.addEventListener("change", () => {
    figure.open({
      ...game.sofar(),
      puzzle: { ...figure.scenario.puzzle, rules: rules.value as Rules },
    });
  });
  figure.onScenario(({ puzzle }) => rules && (rules.value = puzzle.rules));

  const pairings = root.querySelector<HTMLInputElement>("[name=pairings]");
  pairings?.addEventListener("change", () => {
    display.pairings = pairings.checked;
    figure.redraw();
  });
}
