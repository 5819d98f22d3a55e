import { find, onSubmit } from "../../player/dom.ts";
import { Figure } from "../../player/figure.ts";
import { readBetween } from "../../player/read-integers.ts";
import { MOST_BUCKETS, runBoards, type BoardScenario } from "./run.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<BoardScenario>(root, runBoards);
  const valueOf = (name: string) => find(root, `[name=${name}]`, HTMLInputElement).value;

  async function colour(): Promise<void> {
    const reader = await figure.fetch(import("./read-formula.ts"));
    if (!reader) return;
    figure.attempt(() => {
      const capacity = readBetween("The number of buckets", valueOf("capacity"), 1, MOST_BUCKETS);
      figure.open({ capacity, formula: reader.readFormula(valueOf("formula")) });
    });
  }
  onSubmit(find(root, "form", HTMLFormElement), () => void colour());
  figure.start();
}
