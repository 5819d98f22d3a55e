import { find, onSubmit } from "../../browser/dom.ts";
import { readBetween } from "../../input/read-integers.ts";
import type { Connection } from "../../player/connection.ts";
import { Figure } from "../../player/figure.ts";
import { MOST_BUCKETS, runBoards, type BoardScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<BoardScenario>(root, runBoards);
  const field = (name: string) => find(root, `[name=${name}]`, HTMLInputElement);
  let latest = 0;

  async function colour(): Promise<void> {
    const reader = await figure.messages.fetch(import("./read-formula.ts"));
    if (!reader) return;
    const turn = ++latest;
    figure.messages.attemptLater(async () => {
      const capacity = readBetween(
        "The number of buckets",
        field("capacity").value,
        1,
        MOST_BUCKETS,
      );
      const formula = await reader.readFormula(field("formula").value);
      if (turn === latest) figure.scenarios.replace({ capacity, formula });
    });
  }
  onSubmit(find(root, "form", HTMLFormElement), () => void colour());
  figure.scenarios.onShow(({ capacity, formula }) => {
    field("capacity").value = String(capacity);
    field("formula").value = formula.text;
  });
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
