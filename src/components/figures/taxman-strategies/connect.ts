import { Figure } from "../../player/figure.ts";
import { runStrategies, type StrategyScenario } from "./run.ts";

export function connect(root: HTMLElement): void {
  const figure = new Figure<StrategyScenario>(root, runStrategies);
  const size = root.querySelector<HTMLSelectElement>("[name=n]");
  size?.addEventListener("change", () => {
    const { scenario } = figure;
    if (scenario.show === "race") figure.open({ ...scenario, chosen: size.selectedIndex }, 0);
  });
  figure.start();
}
