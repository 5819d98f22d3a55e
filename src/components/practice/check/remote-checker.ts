import type { CheckEvent } from "../../../checker/projects/report.ts";
import { Background } from "../../player/background.ts";
import type { CheckWorker } from "./check.worker.ts";
import type { Submission } from "./submission.ts";

const NOT_LOADED = "The checker did not load. Check the connection, then press Check again.";

/** The checker, in its worker. */
export class RemoteChecker {
  private readonly background = new Background<CheckWorker>(
    () => new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" }),
  );
  private loading: Promise<boolean> | undefined;

  /** Tells whether the worker is ready. It can be asked ahead of a check, while the reader looks for files. */
  load(): Promise<boolean> {
    return (this.loading ??= this.background
      .run("", (api) =>
        // Cancelling ends the worker, so that the next attempt starts a new one.
        api.load().then(
          () => true,
          () => this.background.cancel(),
        ),
      )
      .catch(() => false)
      .then((isLoaded) => {
        if (isLoaded !== true) this.loading = undefined;
        return isLoaded === true;
      }));
  }

  /** Resolves at the end of the check, or once `signal` has ended it. */
  async check(
    submission: Submission,
    signal: AbortSignal,
    onEvent: (event: CheckEvent) => void,
  ): Promise<void> {
    if (!(await this.load())) throw new RangeError(NOT_LOADED);
    if (signal.aborted) return;
    signal.onabort = () => {
      this.background.cancel();
      this.loading = undefined;
    };
    try {
      await this.background.run("", async (api) => {
        await api.begin(submission);
        for (let event = await api.next(); event && !signal.aborted; event = await api.next())
          onEvent(event);
      });
    } finally {
      signal.onabort = null;
    }
  }
}
