import { onAction } from "../../browser/dom.ts";
import type { Connection } from "../../player/connection.ts";
import { connectRestart, Figure } from "../../player/figure.ts";
import { runChart, type ChartScenario } from "./run.ts";

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<ChartScenario>(root, runChart);
  const { scenarios } = figure;
  onAction(root, "reseed", () =>
    scenarios.replace({ ...scenarios.latest, seed: (scenarios.latest.seed ?? 1) + 1 }),
  );
  connectRestart(figure);
  figure.start();
  return { figure, loadLinker: async () => (await import("./link.ts")).linker(figure) };
}
