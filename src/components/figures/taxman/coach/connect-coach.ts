import { proxy } from "comlink";
import { withCommas } from "../../../../engine/integers.ts";
import type { HintStage } from "../../../../engine/taxman/coach.ts";
import type { Solution } from "../../../../engine/taxman/solver/solve-taxman.ts";
import { Background } from "../../../player/background.ts";
import { find, onAction } from "../../../browser/dom.ts";
import type { Figure } from "../../../player/figure.ts";
import { listLandmarks } from "../../../player/landmarks.ts";
import { say } from "../../../player/sentence.ts";
import { gameAfter, type TaxmanDisplay, type TaxmanScenario } from "../scenario.ts";
import { showReview } from "./review.ts";
import type { Coach } from "./worker.ts";

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function outlookOf({ income, upperBound, proved }: Solution): string {
  return proved
    ? `${withCommas(income)}, proved`
    : `at least ${withCommas(income)}, at most ${withCommas(upperBound)}`;
}

export function connectCoach(figure: Figure<TaxmanScenario>, display: TaxmanDisplay): void {
  const { root } = figure;
  const coach = new Background<Coach>(startWorker, figure.progress);
  const movesShown = () => figure.reached(figure.scenario.moves);
  const solve = (after: number[]) =>
    coach.run("Solving…", (api, report) =>
      api.solve(
        figure.scenario.n,
        after,
        proxy((best: Solution) => report(`Solving: ${outlookOf(best)}`)),
      ),
    );

  let hints: HintStage[] = [];
  const hintButton = find(root, "[data-action=hint]", HTMLElement);
  onAction(root, "hint", () => {
    figure.attemptLater(async () => {
      if (hints.length === 0) {
        // A hint is for the position after the turn on show, so that turn must be seen to its end.
        figure.player.seek(figure.player.run.rests[movesShown().length - 1] ?? 0);
        hints = (await solve(movesShown()))?.hints ?? [];
      }
      const hint = hints.shift();
      if (!hint) return;
      display.hinted = hint.numbers;
      figure.redraw();
      figure.announce(say`${hint.message}`);
      figure.reveal();
      hintButton.textContent = hints.length > 0 ? "More" : "Hint";
    });
  });

  onAction(root, "perfect", () => {
    figure.attemptLater(async () => {
      const best = await solve([]);
      if (!best) return;
      figure.open({ n: figure.scenario.n, moves: best.moves, demonstration: true }, 0);
      figure.announce(
        say`${best.proved ? "A perfect game" : "The best game found in time"}: ${outlookOf(best)}. Press Play to watch it, and Undo to go back to your own.`,
      );
      find(root, "[data-action=play]", HTMLElement).focus();
    });
  });

  const panel = find(root, ".review", HTMLElement);
  async function review({ n, moves }: TaxmanScenario): Promise<void> {
    const label = "Reviewing your game…";
    const reviews = await coach.run(label, (api, report) =>
      api.review(
        n,
        moves,
        proxy((share: number) => report(label, share)),
      ),
    );
    if (!reviews) return;
    showReview(panel, reviews, (turn) => {
      figure.open({ n, moves: moves.slice(0, turn) });
      find(root, ".stage", HTMLElement).focus();
    });
  }

  figure.player.onMove(() => {
    if (hints.length === 0 && !display.hinted) return;
    [hints, display.hinted, hintButton.textContent] = [[], undefined, "Hint"];
    figure.redraw();
  });
  figure.onScenario((scenario) => {
    coach.cancel();
    panel.hidden = true;
    listLandmarks(find(root, ".move-list", HTMLElement), figure.player);
    const isReviewable =
      scenario.moves.length > 0 && !scenario.demonstration && gameAfter(scenario).isOver();
    if (isReviewable) figure.attemptLater(() => review(scenario));
  });
  connectOutlook(figure);
}

/** Keeps the best score still reachable up to date, in a worker of its own. */
function connectOutlook(figure: Figure<TaxmanScenario>): void {
  const watcher = new Background<Coach>(startWorker);
  const wanted = find(figure.root, "[name=outlook]", HTMLInputElement);
  const output = find(figure.root, ".outlook", HTMLElement);
  let position = "";

  function update(): void {
    const [{ n }, after] = [figure.scenario, figure.reached(figure.scenario.moves)];
    const latest = wanted.checked ? `${n}:${after.join()}` : "";
    if (latest === position) return;
    position = latest;
    watcher.cancel();
    output.textContent = wanted.checked ? "Best still reachable: …" : "";
    if (!wanted.checked) return;
    const show = (best: Solution | undefined) => {
      if (best && position === latest)
        output.textContent = `Best still reachable: ${outlookOf(best)}`;
    };
    figure.attemptLater(async () =>
      show(await watcher.run("", (api) => api.solve(n, after, proxy(show)))),
    );
  }
  wanted.addEventListener("change", update);
  figure.player.onMove(update);
  update();
}
