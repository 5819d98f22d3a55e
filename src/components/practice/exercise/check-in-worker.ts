// The page's end of the worker, fetched at the first check.
import type { Report } from "../../../checker/report.ts";
import { Background } from "../../player/background.ts";
import type { Progress } from "../../player/progress.ts";
import type { Checker } from "./worker.ts";

/** Bounds what the sandbox's clock cannot: one long built-in call, or hundreds of slow runs. */
const WHOLE_CHECK_SECONDS = 30;

const TOO_SLOW: Report = {
  passed: false,
  headline: "Your code ran for too long",
  detail: [`The check was still going after ${WHOLE_CHECK_SECONDS} seconds, so it was stopped.`],
};

let background: Background<Checker> | undefined;

/** Resolves to undefined if the learner cancels. */
export async function checkInWorker(
  slug: string,
  code: string,
  progress: Progress,
): Promise<Report | undefined> {
  const jobs = (background ??= new Background(
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
    progress,
  ));
  let timer: ReturnType<typeof setTimeout> | undefined;
  let overdue: Report | undefined;
  try {
    const report = await jobs.run("Checking…", async (checker) => {
      await checker.prepare();
      timer = setTimeout(() => {
        overdue = TOO_SLOW;
        jobs.cancel();
      }, 1000 * WHOLE_CHECK_SECONDS);
      return checker.check(slug, code);
    });
    return report ?? overdue;
  } finally {
    clearTimeout(timer);
  }
}
