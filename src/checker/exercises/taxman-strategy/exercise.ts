import type { Exercise } from "../../exercise.ts";
import { scoreStrategy, strategyExample } from "./score.ts";

export const exercise: Exercise = {
  slug: "taxman-strategy",
  title: "A Taxman strategy",
  summary: "Write a player, and see how near it comes to the best possible game.",
  lesson: "beating-the-taxman",
  example: strategyExample,
  check: scoreStrategy,
};
