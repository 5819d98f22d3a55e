import { Background } from "../../../player/background.ts";
import type { Progress } from "../../../player/progress.ts";
import type { Solver } from "./worker.ts";

export function startSolver(progress?: Progress): Background<Solver> {
  return new Background(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    progress,
  );
}
