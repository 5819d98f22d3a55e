import { proxy } from "comlink";
import { say } from "../../../../engine/sentence.ts";
import type { HintStage } from "../../../../solvers/taxman/coach.ts";
import type { Solution } from "../../../../solvers/taxman/solve-taxman.ts";
import { find, onAction, unlessRepeated } from "../../../browser/dom.ts";
import { listLandmarks } from "../../../player/landmarks.ts";
import type { TaxmanGame } from "../game.ts";
import { connectOutlook } from "./connect-outlook.ts";
import { connectReview } from "./connect-review.ts";
import { outlookOf, startCoach } from "./start-coach.ts";

type Solve = (after: number[]) => Promise<(Solution & { hints: HintStage[] }) | undefined>;

export function connectCoach(game: TaxmanGame): void {
  const { figure } = game;
  const coach = startCoach(figure.progress);
  const solve: Solve = (after) =>
    coach.run("Solving…", (api, report) =>
      api.solve(
        figure.scenarios.shown.n,
        after,
        proxy((best: Solution) => report(`Solving: ${outlookOf(best)}`)),
      ),
    );
  figure.scenarios.onShow(() => {
    coach.cancel();
    listLandmarks(find(figure.root, ".move-list", HTMLElement), figure.player);
  });

  connectHints(game, solve);
  connectDemonstration(game, solve);
  connectReview(game);
  connectOutlook(game);
}

function connectHints(game: TaxmanGame, solve: Solve): void {
  const { figure, display } = game;
  const button = find(figure.root, "[data-action=hint]", HTMLElement);
  let hints: HintStage[] = [];

  async function findHints(): Promise<HintStage[]> {
    game.catchUp();
    const { at } = figure.player;
    const best = await solve(game.inHand().moves);
    // The reader may have stepped to another board while the coach thought.
    if (best) figure.player.seek(at);
    return best?.hints ?? [];
  }

  onAction(figure.root, "hint", () => {
    figure.messages.attemptLater(async () => {
      if (hints.length === 0) hints = await findHints();
      const hint = hints.shift();
      if (!hint) return;
      display.hinted = hint.numbers;
      figure.stage.redraw();
      figure.messages.announce(say`${hint.message}`);
      figure.stage.reveal();
      button.textContent = hints.length > 0 ? "More" : "Hint";
    });
  });
  figure.player.onMove(() => {
    if (hints.length === 0 && !display.hinted) return;
    [hints, display.hinted, button.textContent] = [[], undefined, "Hint"];
    figure.stage.redraw();
  });
}

function connectDemonstration(game: TaxmanGame, solve: Solve): void {
  const { root, scenarios, messages } = game.figure;
  const button = find(root, "[data-action=perfect]", HTMLElement);

  async function demonstrate(): Promise<void> {
    const best = await solve([]);
    const byTurn = game.display.view === "game" || undefined;
    if (!best) return;
    scenarios.watch({ n: scenarios.shown.n, moves: best.moves, demonstration: true, byTurn }, 0);
    messages.announce(
      say`${best.proved ? "A perfect game" : "The best game found in time"}: ${outlookOf(best)}. Press Play to watch it, and Undo to go back to your own.`,
    );
    find(root, "[data-action=play]", HTMLElement).focus();
  }

  button.addEventListener(
    "click",
    unlessRepeated(() => {
      if (game.isWatching) scenarios.watch(undefined);
      else messages.attemptLater(demonstrate);
    }),
  );
  scenarios.onShow(
    () => (button.textContent = game.isWatching ? "Back to my game" : "Watch a perfect game"),
  );
}
