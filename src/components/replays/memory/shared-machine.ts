// One worker serves every scratchpad of a page, and stays warm from one edit to the next.
import { wrap, type Remote } from "comlink";
import type { Replay } from "../../../java/trace/replay.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import type { JavaWorker } from "./machine.worker.ts";
import { startMachine } from "./start-machine.ts";

const NOT_LOADED = "The Java machine did not load. Check the connection, then try again.";
const FAILED =
  "The Java machine failed, so your program may be right. Check the connection, or try a simpler version.";

let running: { worker: Worker; api: Remote<JavaWorker> } | undefined;
/** The way to fail each run that has been asked for. */
const waiting = new Set<(reason: RangeError) => void>();

/** Fails with a RangeError that says why. */
export function runInWorker(text: string, options?: SnapshotOptions): Promise<Replay> {
  const { api } = (running ??= launch());
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    api.runSnippet(text, options).then(
      (replay) => {
        waiting.delete(reject);
        resolve(replay);
      },
      () => stopWorker(FAILED),
    );
  });
}

/** One call of the library can take any time, so ending the worker is the only sure way to stop. */
export function stopWorker(reason: string): void {
  running?.worker.terminate();
  running = undefined;
  for (const reject of waiting) reject(new RangeError(reason));
  waiting.clear();
}

function launch() {
  const worker = startMachine();
  worker.onerror = () => stopWorker(NOT_LOADED);
  return { worker, api: wrap<JavaWorker>(worker) };
}
