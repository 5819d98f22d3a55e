import { parseWholeNumber, withCommas } from "../../../engine/integers.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { find, onAction, onSubmit } from "../../player/dom.ts";
import { Figure } from "../../player/figure.ts";
import { runTaxman, type TaxmanScenario } from "./run.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<TaxmanScenario>(root, runTaxman);
  const size = find(root, "[name=n]", HTMLInputElement);

  figure.onChoose(
    (k) => {
      const { n, moves } = figure.scenario;
      figure.attempt(() => figure.extend({ n, moves: [...figure.reached(moves), Number(k)] }));
    },
    { previewOnTouch: true },
  );
  onSubmit(find(root, "form", HTMLFormElement), () => {
    const n = parseWholeNumber(size.value) ?? 0;
    if (n >= 1 && n <= LIMITS.taxmanOnPage) figure.open({ n, moves: [] });
    else figure.complain(`N must be a whole number from 1 to ${withCommas(LIMITS.taxmanOnPage)}.`);
  });
  onAction(root, "restart", () => figure.open({ n: figure.scenario.n, moves: [] }));

  figure.onScenario(({ n }) => (size.value = String(n)));
  figure.start();
}
