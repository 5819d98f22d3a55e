import { Random } from "../../../engine/random.ts";
import type { Drill, Question } from "./question.ts";

/**
 * A seed's question, counted from 1. Each round asks every kind once, in a shuffled order, and no
 * question depends on those before it.
 */
export function questionAt(
  drill: Drill,
  seed: string,
  number: number,
): Question & { kind: string } {
  const kinds = Object.entries(drill.kinds);
  const round = Math.floor((number - 1) / kinds.length);
  const order = new Random(`${seed} round ${round}`).shuffled(kinds);
  const [kind, pose] = order[(number - 1) % kinds.length] as (typeof kinds)[number];
  return { ...pose(new Random(`${seed} question ${number}`)), kind };
}
