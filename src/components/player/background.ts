import { wrap, type Remote } from "comlink";
import type { Progress } from "./progress.ts";

/** A job that ends sooner than this shows no bar, which would only flicker. */
const QUIET_MS = 300;

export type Report = (label: string, share?: number) => void;

/** A solver in a worker. A new job, or Cancel, ends the one under way. */
export class Background<Api> {
  private readonly start: () => Worker;
  private readonly progress: Progress | undefined;
  private running: { worker: Worker; api: Remote<Api> } | undefined;
  private abandon: (() => void) | undefined;

  /** With no `progress`, its jobs run unseen. */
  constructor(start: () => Worker, progress?: Progress) {
    this.start = start;
    this.progress = progress;
  }

  cancel(): void {
    this.abandon?.();
  }

  /** Resolves to the job's result, or to undefined if it was cancelled. */
  async run<Result>(
    label: string,
    job: (api: Remote<Api>, report: Report) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const { worker, api } = (this.running ??= this.launch());
    let status: Parameters<Report> = [label];
    let isOver = false;
    const timer = setInterval(
      () => this.progress?.show(status[0], () => this.cancel(), status[1]),
      QUIET_MS,
    );
    const end = () => {
      if (isOver) return;
      isOver = true;
      clearInterval(timer);
      this.abandon = undefined;
      this.progress?.end();
    };
    const interrupted = new Promise<undefined>((resolve, reject) => {
      this.abandon = () => {
        // A solver never pauses to read its messages, so ending the worker is the only way.
        worker.terminate();
        this.running = undefined;
        end();
        resolve(undefined);
      };
      worker.onerror = () => {
        reject(new RangeError("The solver did not load. Check the connection, then try again."));
        this.cancel();
      };
    });
    try {
      return await Promise.race([job(api, (...latest) => (status = latest)), interrupted]);
    } finally {
      end();
    }
  }

  private launch() {
    const worker = this.start();
    return { worker, api: wrap<Api>(worker) };
  }
}
