import { withCommas } from "../../../../engine/integers.ts";
import { find, onAction, unlessRepeated } from "../../../browser/dom.ts";
import { onStorageChange } from "../../../browser/storage.ts";
import { starsFor } from "../../../views/taxman/stars.ts";
import type { TaxmanGame } from "../game.ts";
import { gameAfter } from "../scenario.ts";
import { bestScore, recordBestScores } from "./best-scores.ts";

/** The ladder of levels. Its stars are worked out from the best scores, and so need no saving. */
export function connectLevels({ figure, display }: TaxmanGame): void {
  const { root, scenarios } = figure;
  const levels = [...root.querySelectorAll<HTMLButtonElement>("[data-action=level]")];
  const [hint, next] = ["hint", "next-level"].map((action) =>
    find(root, `[data-action=${action}]`, HTMLElement),
  ) as [HTMLElement, HTMLElement];
  const levelAfter = (n: number) =>
    levels.map(({ value }) => Number(value)).find((each) => each > n);
  const begin = (n: number) => scenarios.replace({ n, moves: [] });

  function show(): void {
    const { n } = scenarios.shown;
    for (const level of levels) {
      const size = Number(level.value);
      const stars = starsFor(size, bestScore(size).read() ?? 0, display.best?.[size] ?? Infinity);
      level.dataset.stars = String(stars);
      level.ariaLabel = `1 to ${size}: ${stars} of 3 stars`;
      level.ariaCurrent = size === n ? "true" : null;
    }
    const place = levels.findIndex(({ value }) => Number(value) === n) + 1;
    find(root, ".game-title", HTMLElement).textContent =
      `${place > 0 ? `Level ${place}: ` : ""}1 to ${withCommas(n)}`;
    const best = bestScore(n).read();
    find(root, ".record", HTMLElement).textContent =
      best === undefined ? "" : `Your best on ${n}: ${withCommas(best)}`;
  }

  function offerNextLevel(): void {
    const { latest, isWatching } = scenarios;
    const isOffered =
      !isWatching && gameAfter(latest).isOver() && levelAfter(latest.n) !== undefined;
    // The tile that had the focus has left with the board.
    const wasPlaying = find(root, ".stage", HTMLElement).contains(document.activeElement);
    [hint.hidden, next.hidden] = [isOffered, !isOffered];
    if (isOffered && wasPlaying && display.view === "game") next.focus({ preventScroll: true });
  }

  recordBestScores(figure);
  onAction(root, "level", (button) => {
    begin(Number(button.getAttribute("value")));
    find(root, ".views", HTMLElement).scrollIntoView({ block: "nearest" });
  });
  next.onclick = unlessRepeated(() => {
    begin(levelAfter(scenarios.latest.n) ?? scenarios.latest.n);
    root.querySelector<SVGElement>(".stage [tabindex='0']")?.focus({ preventScroll: true });
  });
  scenarios.onShow(show);
  scenarios.onShow(offerNextLevel);
  onStorageChange(show);
}
