import { wrap, type Remote } from "comlink";
import type { Debugger } from "../../../../java/trace/debugger.ts";

const NOT_LOADED = "Java did not load. Check the connection, then press Run.";
const FAILED =
  "Setpiece could not run this project. This is not a mistake in your program. Press Run to try again.";
const ENDED = "The program was stopped inside one very long step, so its steps were lost.";

export type Question<Answer> = (api: Remote<Debugger>) => Promise<Answer>;

/** The Java machine in its worker, which is asked one thing at a time. */
export class RemoteMachine {
  private readonly start: () => Worker;
  private running: { worker: Worker; api: Remote<Debugger> } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** Refuses the question that the worker is answering. */
  private refuse: ((reason: Error) => void) | undefined;

  constructor(start: () => Worker) {
    this.start = start;
  }

  /** Starts the worker ahead of the first question. */
  load(): Remote<Debugger> {
    if (!this.running) {
      const worker = this.start();
      worker.onerror = () => this.end(NOT_LOADED);
      this.running = { worker, api: wrap(worker) };
    }
    return this.running.api;
  }

  /** It fails with a `RangeError` for the reader if the worker is lost, and all that it held. */
  ask<Answer>(question: Question<Answer>): Promise<Answer> {
    const answer = this.queue.then(() =>
      new Promise<Answer>((resolve, reject) => {
        this.refuse = reject;
        // A worker that has thrown may be half loaded, so the next question gets a new one.
        question(this.load()).then(resolve, (cause: unknown) => this.end(FAILED, cause));
      }).finally(() => (this.refuse = undefined)),
    );
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** Ends the worker unless it soon answers. A call of the library cannot be paused. */
  interrupt(patience: number): void {
    const { refuse } = this;
    if (refuse) setTimeout(() => refuse === this.refuse && this.end(ENDED), patience);
  }

  private end(reason: string, cause?: unknown): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.refuse?.(new RangeError(reason, { cause }));
  }
}
