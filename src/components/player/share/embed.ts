// A figure in a frame on somebody else's page. Its address has `?embed`, or `?embed=FROM-TO`.
import { find } from "../../browser/dom.ts";
import { withoutTargets } from "../../drawing/without-targets.ts";
import type { AnyFigure } from "../figure.ts";
import { pageAddress } from "./address.ts";
import { isolate } from "./isolate.ts";

export function embed(frame: HTMLElement): void {
  isolate(frame);
  find(frame, ".credit", HTMLAnchorElement).href = pageAddress() + location.hash;
}

/** Holds the figure to the address's range of steps, if it has one. */
export function limitToRange({ root, player }: AnyFigure): void {
  const written = new URLSearchParams(location.search).get("embed") ?? "";
  if (written === "") return;
  const [from = 1, to = 0] = /^(\d+)-(\d+)$/.exec(written)?.slice(1).map(Number) ?? [];
  if (from > to) throw new RangeError("Its range of steps should read like embed=3-9.");

  root.toggleAttribute("data-excerpt", true);
  const question = root.querySelector<HTMLElement>(".prediction");
  if (question) {
    const { at, until } = JSON.parse(question.dataset.question ?? "") as Record<
      "at" | "until",
      number
    >;
    question.hidden = at < from || until > to;
  }
  const { run } = player;
  player.range = { from, to };
  player.run = {
    ...run,
    get length() {
      return run.length;
    },
    view(at) {
      const view = run.view(at);
      return { ...view, scene: (width) => withoutTargets(view.scene(width)) };
    },
  };
  player.seek(player.at, 0);
}
