import type { Connection } from "../../player/connection.ts";
import { Figure } from "../../player/figure.ts";
import { runStrategies, type StrategyScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<StrategyScenario>(root, runStrategies);
  const size = root.querySelector<HTMLSelectElement>("[name=n]");
  size?.addEventListener("change", () => {
    const scenario = figure.scenarios.latest;
    if (scenario.show === "race")
      figure.scenarios.replace({ ...scenario, chosen: size.selectedIndex }, 0);
  });
  figure.scenarios.onShow((scenario) => {
    if (size && scenario.show === "race") size.selectedIndex = scenario.chosen;
  });
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
