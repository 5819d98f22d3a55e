import type { Run } from "../../player/run.ts";
import { TABLE_METHODS } from "../../replays/table/methods.ts";
import { BoardMap } from "./board-map.ts";
import { runWith } from "./run-game.ts";
import { runSolver } from "./run-solver.ts";
import type { TentsDisplay, TentsScenario } from "./scenario.ts";

export const TENTS_METHODS = [
  "TentTree.set",
  "TentTree.removeTent",
  "TentTree.posHasNbr",
  "TentTree.posTouching",
  "TentTree.holds",
  "Referee.findProblems",
  "Referee.checkSpacing",
  "Referee.checkTents",
  "Referee.checkTrees",
  "Referee.checkPairing",
  ...TABLE_METHODS.filter((name) => !/\.(get|rehash)$/.test(name)),
];

export const SOLVER_METHODS = ["solve", "deduce", "guess", "backtrack", "keepSolution"].map(
  (name) => `TentsSolver.${name}`,
);

export function runTents(
  scenario: TentsScenario,
  display: TentsDisplay = { view: "map", pairings: false },
): Run {
  return runWith({ BoardMap, runSolver }, scenario, display);
}
