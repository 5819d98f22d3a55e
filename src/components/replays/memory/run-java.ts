import type { Replay } from "../../../java/trace/replay.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";

/** Runs a scratchpad's program: in a worker that is fetched at the first call, or else in Node. */
export async function runJava(text: string, options?: SnapshotOptions): Promise<Replay> {
  if (import.meta.env.SSR) return (await import("./build-time.ts")).runNow(text, options);
  return (await import("./shared-machine.ts")).runInWorker(text, options);
}

/** Gives up every run that is under way. */
export async function stopJava(): Promise<void> {
  (await import("./shared-machine.ts")).stopWorker("The run was cancelled.");
}
