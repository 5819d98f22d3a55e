// The script that QuickJS runs before the learner's code. The build bundles it with the engine's
// own source, so the learner's SetOfInt is the one in the lessons.
import type { Driver } from "../../driver.ts";
import { serve, type LearnersModule } from "./harness.ts";

const DRIVERS = import.meta.glob<Driver<unknown>>("../../exercises/*/driver.ts", {
  eager: true,
  import: "driver",
});

export function serveExercise(slug: string, learners: LearnersModule) {
  return serve(DRIVERS[`../../exercises/${slug}/driver.ts`] as Driver<unknown>, learners);
}
