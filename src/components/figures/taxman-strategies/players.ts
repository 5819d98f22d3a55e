import type { Tone } from "../../../engine/tone.ts";
import type { StrategyName } from "../../../solvers/taxman/strategies.ts";
import { total } from "../../views/taxman/model.ts";

export type PlayerName = StrategyName | "perfect";

/** The picks that each player made on one board. */
export interface Contest {
  n: number;
  games: Record<PlayerName, number[]>;
}

export const PLAYERS: { name: PlayerName; label: string; tone: Tone; line: string }[] = [
  { name: "largest", label: "Largest", tone: "bucket", line: "bold" },
  { name: "profit", label: "Best profit", tone: "hash", line: "dashed" },
  { name: "thrifty", label: "Thrifty", tone: "key", line: "bold" },
  { name: "perfect", label: "Perfect", tone: "good", line: "broad" },
];

export function percentOfBest({ games }: Contest, name: PlayerName): number {
  return (100 * total(games[name])) / total(games.perfect);
}
