import type { Rules } from "../../../engine/tents/puzzle.ts";
import { find, onAction } from "../../browser/dom.ts";
import { firstInteraction } from "../../browser/first-interaction.ts";
import type { Connection } from "../../player/connection.ts";
import { connectExtras } from "../../player/extras.ts";
import { Views, type StartDialogue } from "../../player/views.ts";
import { boardAfter } from "./board-after.ts";
import { cellNamed, dragMove, moveAt, tieAt, treelessCells } from "./choices.ts";
import { TentsGame } from "./game.ts";
import { listenForGestures } from "./gestures.ts";

export async function connect(root: HTMLElement): Promise<Connection> {
  const game = await TentsGame.open(root);
  const { figure } = game;
  const views = connectViews(game);
  const loadLinker = async () => (await import("./link.ts")).linker(game, views);

  if (figure.scenarios.opening.scenario.explanation) {
    figure.start();
    return { figure, loadLinker };
  }
  connectBoard(game);
  connectOptions(game);

  figure.start();

  const canKeep = root.querySelector(".saved-work") !== null;
  if (canKeep) await (await import("./keep-game.ts")).keepGame(game, views);
  void firstInteraction
    .then(() => figure.messages.fetch(import("./connect-camera.ts")))
    .then((camera) => camera?.connectCamera(game));
  connectExtras(figure, () =>
    import("./workshop/connect-workshop.ts").then(({ connectWorkshop }) => connectWorkshop(game)),
  );
  return { figure, canKeep, loadLinker };
}

function connectViews(game: TentsGame): Views {
  const { figure, display } = game;
  const { scenarios, player, messages } = figure;
  async function loadDialogue(): Promise<StartDialogue> {
    const { tentsDialogue } = await import("../../../engine/console/tents-dialogue.ts");
    return (print) => tentsDialogue(print, scenarios.shown.puzzle);
  }
  let mapLoading: Promise<unknown> | undefined;
  const views = new Views(figure, {
    loadDialogue,
    show(view) {
      display.view = view;
      if (view !== "board")
        mapLoading ??= messages.fetch(game.load("map")).then(() => player.seek(player.at, 0));
    },
    toggle: (isOn) => void Promise.resolve(mapLoading).then(() => game.moves.replayLast(isOn)),
  });

  let { puzzle } = scenarios.shown;
  scenarios.onShow((scenario) => {
    if (scenario.puzzle !== puzzle) views.restartConsole();
    puzzle = scenario.puzzle;
  });

  return views;
}

function connectBoard(game: TentsGame): void {
  const { figure, display } = game;
  const mark = (target: string, tool: string) => {
    figure.messages.attempt(() => {
      const [board, cell] = [game.boardOnShow(), cellNamed(target)];
      if (tool === "tie") game.play(tieAt(board, boardAfter(game.own()).ties, cell));
      else game.play(moveAt(board, cell, tool === "grass" ? tool : "tent"));
    });
  };
  const showDrag = (cells?: typeof display.dragged) => {
    display.dragged = cells;
    figure.stage.redraw();
  };
  listenForGestures(find(figure.root, ".stage", HTMLElement), {
    grass: (target) => mark(target, "grass"),
    tie: (target) => mark(target, "tie"),
    isPanning: (event) => game.isPanning(event),
    cancelDrag: showDrag,
    drag(from, to, done) {
      const move = dragMove(game.boardOnShow(), cellNamed(from), cellNamed(to));
      showDrag(done ? undefined : move.cells);
      if (done) game.play(move);
    },
  });
  const { root, stage } = figure;
  stage.onPaint(() =>
    root.toggleAttribute(
      "data-pans",
      stage.element.querySelector(":scope > svg > [data-camera]") !== null,
    ),
  );
  stage.onChoose((target) => {
    if (!game.edit?.(target)) mark(target, game.tool);
  });
}

function connectOptions(game: TentsGame): void {
  const { figure, display } = game;
  const { root } = figure;
  onAction(root, "tool", (button) => (game.tool = button.getAttribute("value") ?? ""));
  onAction(root, "check", () => game.play({ action: "check" }));
  onAction(root, "restart", () => game.begin(figure.scenarios.latest.puzzle));
  onAction(root, "treeless", () => {
    const cells = treelessCells(game.board());
    game.play({ action: "grass", cells });
    if (cells.length === 0) figure.messages.complain("Every empty cell has a tree beside it.");
  });

  const rules = root.querySelector<HTMLSelectElement>("[name=rules]");
  rules?.addEventListener("change", () => {
    const { puzzle, moves } = game.own();
    figure.scenarios.edit({ puzzle: { ...puzzle, rules: rules.value as Rules }, moves });
  });
  figure.scenarios.onShow(({ puzzle }) => rules && (rules.value = puzzle.rules));

  const pairings = root.querySelector<HTMLInputElement>("[name=pairings]");
  pairings?.addEventListener("change", () => {
    display.pairings = pairings.checked;
    figure.stage.redraw();
  });
}
