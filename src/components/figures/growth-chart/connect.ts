import { onAction } from "../../player/dom.ts";
import { Figure } from "../../player/figure.ts";
import { runChart, type ChartScenario } from "./run.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<ChartScenario>(root, runChart);
  onAction(root, "reseed", () =>
    figure.open({ ...figure.scenario, seed: (figure.scenario.seed ?? 1) + 1 }),
  );
  onAction(root, "restart", () => figure.restart());
  figure.start();
}
