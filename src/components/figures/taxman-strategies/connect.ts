import { Figure, type Connection } from "../../player/figure.ts";
import { runStrategies, type StrategyScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<StrategyScenario>(root, runStrategies);
  const size = root.querySelector<HTMLSelectElement>("[name=n]");
  size?.addEventListener("change", () => {
    const { scenario } = figure;
    if (scenario.show === "race") figure.open({ ...scenario, chosen: size.selectedIndex }, 0);
  });
  figure.onChange((scenario) => {
    if (size && scenario.show === "race") size.selectedIndex = scenario.chosen;
  });
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
