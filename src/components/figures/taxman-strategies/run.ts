import type { Run } from "../../player/run.ts";
import type { Contest } from "./players.ts";
import { runStandings, type Standing } from "./run-chart.ts";
import { runGraph } from "./run-graph.ts";
import { runRace } from "./run-race.ts";

export const LARGEST_GRAPH = 24;

/** The games are played and solved as the page is built, so a scenario carries their results. */
export type StrategyScenario =
  | { show: "race"; contests: Contest[]; chosen: number }
  | { show: "chart"; standings: Standing[] }
  | { show: "graph"; n: number; moves: number[] };

export function runStrategies(scenario: StrategyScenario): Run {
  if (scenario.show === "race") return runRace(scenario.contests[scenario.chosen] as Contest);
  return scenario.show === "chart"
    ? runStandings(scenario.standings)
    : runGraph(scenario.n, scenario.moves);
}
