import { onAction } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { runChart, type ChartScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<ChartScenario>(root, runChart);
  onAction(root, "reseed", () =>
    figure.open({ ...figure.scenario, seed: (figure.scenario.seed ?? 1) + 1 }),
  );
  onAction(root, "restart", () => figure.restart());
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
