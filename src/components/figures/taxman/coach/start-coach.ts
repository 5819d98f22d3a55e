import { withCommas } from "../../../../engine/integers.ts";
import type { Solution } from "../../../../solvers/taxman/solve-taxman.ts";
import { Background } from "../../../player/background.ts";
import type { Progress } from "../../../player/progress.ts";
import type { Coach } from "./worker.ts";

export function startCoach(progress?: Progress): Background<Coach> {
  return new Background(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    progress,
  );
}

export function outlookOf({ income, upperBound, proved }: Solution): string {
  return proved
    ? `${withCommas(income)}, proved`
    : `at least ${withCommas(income)}, at most ${withCommas(upperBound)}`;
}
