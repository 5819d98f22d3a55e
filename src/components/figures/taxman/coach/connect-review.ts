import { proxy } from "comlink";
import { find, onAction } from "../../../browser/dom.ts";
import { Progress } from "../../../player/progress.ts";
import { TaxmanGame } from "../game.ts";
import { gameAfter, type TaxmanScenario } from "../scenario.ts";
import { showReview } from "./review.ts";
import { startCoach } from "./start-coach.ts";

const LABEL = "Reviewing your game…";

/** Reviews the reader's game when it ends. It has its own worker, so a hint does not stop it. */
export function connectReview({ figure, display }: TaxmanGame): void {
  const { root, scenarios, messages } = figure;
  const drawer = find(root, "[data-drawer=coach]", HTMLElement);
  const panel = find(drawer, ".review", HTMLElement);
  const retry = find(drawer, "[data-action=review]", HTMLElement);
  const reviewer = startCoach(new Progress(drawer, (message) => messages.complain(message)));
  let current: TaxmanScenario | undefined;

  /** The ladder's games were solved as the page was built. Any other is solved for its stars now. */
  async function learnBest({ n }: TaxmanScenario): Promise<void> {
    if (!display.best || n in display.best) return;
    const solution = await reviewer.run(LABEL, (api) => api.solve(n, []));
    if (!solution?.proved) return;
    display.best[n] = solution.income;
    figure.stage.redraw();
  }

  async function review(game: TaxmanScenario): Promise<void> {
    retry.hidden = true;
    try {
      await learnBest(game);
      if (game !== current) return;
      const reviews = await reviewer.run(LABEL, (api, report) =>
        api.review(
          game.n,
          game.moves,
          proxy((share: number) => report(LABEL, share)),
        ),
      );
      if (!reviews) return;
      showReview(panel, reviews, (turn) => {
        scenarios.replace({ ...game, moves: game.moves.slice(0, turn) });
        find(root, ".stage", HTMLElement).focus();
      });
    } finally {
      if (game === current) retry.hidden = !panel.hidden;
    }
  }

  onAction(drawer, "review", () => messages.attemptLater(() => review(scenarios.latest)));
  scenarios.onShow(() => {
    const game = scenarios.latest;
    if (game === current) return;
    current = game;
    reviewer.cancel();
    panel.hidden = retry.hidden = true;
    if (game.moves.length > 0 && gameAfter(game).isOver())
      messages.attemptLater(() => review(game));
  });
}
