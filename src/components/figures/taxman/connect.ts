import { LIMITS } from "../../../engine/limits.ts";
import { find, onAction, onSubmit } from "../../browser/dom.ts";
import { readBetween } from "../../input/read-integers.ts";
import type { Connection } from "../../player/connection.ts";
import { connectExtras } from "../../player/extras.ts";
import { Views, type StartDialogue } from "../../player/views.ts";
import { TaxmanGame } from "./game.ts";
import { invite } from "./narrate.ts";
import { previewOf } from "./preview.ts";
import { gameAfter } from "./scenario.ts";

export async function connect(root: HTMLElement): Promise<Connection> {
  const game = new TaxmanGame(root);
  const { figure, display } = game;
  const views = new Views(figure, {
    loadDialogue,
    show(view) {
      display.view = view;
      if (view === "inside")
        void figure.messages.fetch(game.loadInside()).then(() => figure.stage.redraw());
    },
    toggle: (isOn) => game.moves.replayLast(isOn),
  });
  connectBoard(game);
  connectNewGame(game);
  if (display.view === "inside") await game.loadInside();
  figure.start();

  const canKeep = root.querySelector(".saved-work") !== null;
  if (canKeep) await (await import("./keep-game.ts")).keepGame(game, views);
  connectExtras(figure, () =>
    import("./coach/connect-coach.ts").then(({ connectCoach }) => connectCoach(game)),
  );
  return {
    figure,
    canKeep,
    loadLinker: async () => (await import("./link.ts")).linker(game, views),
  };
}

function connectBoard(game: TaxmanGame): void {
  const { stage, messages } = game.figure;
  stage.onChoose(
    (k) => messages.attempt(() => game.pick(Number(k))),
    (k) => {
      game.catchUp();
      messages.announce(invite(previewOf(gameAfter(game.inHand()), Number(k))));
    },
  );
}

function connectNewGame({ figure: { root, scenarios, messages } }: TaxmanGame): void {
  const size = find(root, "[name=n]", HTMLInputElement);
  const forgets = root.querySelector<HTMLInputElement>("[name=forgetful]");
  const begin = (n: number) => scenarios.replace({ n, moves: [], forgetful: forgets?.checked });

  onSubmit(find(root, ".new-game", HTMLFormElement), () => {
    messages.attempt(() => begin(readBetween("N", size.value, 1, LIMITS.taxmanOnPage)));
  });
  onAction(root, "restart", () => begin(scenarios.latest.n));
  forgets?.addEventListener("change", () => begin(scenarios.latest.n));
  scenarios.onShow(({ n, forgetful = false }) => {
    size.value = String(n);
    if (forgets) forgets.checked = forgetful;
  });
}

async function loadDialogue(): Promise<StartDialogue> {
  const { taxmanDialogue } = await import("../../../engine/console/taxman-dialogue.ts");
  return (print) => taxmanDialogue(print, LIMITS.taxmanOnPage);
}
