import { withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { connectExtras } from "../../player/extras.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { statesOf } from "../../player/history.ts";
import { readBetween } from "../../integers/read-integers.ts";
import { connectViews, type StartDialogue } from "../../player/views.ts";
import { invite } from "./narrate.ts";
import { previewOf } from "./preview.ts";
import { runTaxman } from "./run.ts";
import { bestScore, save, savedGame } from "./saved.ts";
import { gameAfter, type TaxmanDisplay, type TaxmanScenario } from "./scenario.ts";

export function connect(root: HTMLElement): Connection {
  const display = JSON.parse(root.dataset.display ?? "") as TaxmanDisplay;
  const figure = new Figure<TaxmanScenario>(root, (scenario) => runTaxman(scenario, display));
  const size = find(root, "[name=n]", HTMLInputElement);
  const forgets = root.querySelector<HTMLInputElement>("[name=forgetful]");
  const shown = () => ({ ...figure.scenario, moves: figure.reached(figure.scenario.moves) });
  const newGame = (n: number) => figure.open({ n, moves: [], forgetful: forgets?.checked });

  figure.onChoose(
    (k) =>
      figure.attempt(() => figure.extend({ ...shown(), moves: [...shown().moves, Number(k)] })),
    (k) => figure.announce(invite(previewOf(gameAfter(shown()), Number(k)))),
  );
  onSubmit(find(root, ".new-game", HTMLFormElement), () => {
    figure.attempt(() => newGame(readBetween("N", size.value, 1, LIMITS.taxmanOnPage)));
  });
  onAction(root, "restart", () => newGame(figure.scenario.n));
  forgets?.addEventListener("change", () => newGame(figure.scenario.n));
  const showView = connectViews(figure, loadDialogue, (view) => (display.view = view));
  figure.onScenario(({ n, forgetful = false }) => {
    size.value = String(n);
    if (forgets) forgets.checked = forgetful;
  });

  const record = root.querySelector(".record");
  const saved = record ? savedGame.read() : undefined;
  figure.start(saved && statesOf(saved));
  if (record) keepScore(figure, record);
  connectExtras(figure, () =>
    import("./coach/connect-coach.ts").then(({ connectCoach }) => connectCoach(figure, display)),
  );
  return {
    figure,
    loadLinker: async () => (await import("./link.ts")).linker(figure, display, showView),
  };
}

function keepScore(figure: Figure<TaxmanScenario>, record: Element): void {
  figure.onOwnChange(save);
  figure.onScenario((scenario) => {
    const best = bestScore(scenario.n).read();
    record.textContent =
      best === undefined ? "" : `Your best on ${scenario.n}: ${withCommas(best)}`;
  });
}

async function loadDialogue(): Promise<StartDialogue> {
  const { taxmanDialogue } = await import("../../../engine/console/taxman-dialogue.ts");
  return (print) => taxmanDialogue(print, LIMITS.taxmanOnPage);
}
