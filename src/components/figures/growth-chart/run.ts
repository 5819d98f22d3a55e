import type { Run } from "../../player/run.ts";
import { runCost } from "./run-cost.ts";
import { runThreshold } from "./run-threshold.ts";

export interface ChartScenario {
  chart: "cost" | "threshold";
  /** Picks the random keys. Without it, the cost chart adds 1, 2, 3, … */
  seed?: number;
}

export function runChart({ chart, seed }: ChartScenario): Run {
  return chart === "cost" ? runCost(seed) : runThreshold(seed ?? 1);
}
