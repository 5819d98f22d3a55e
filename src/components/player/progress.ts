import { find, onAction } from "../browser/dom.ts";
import { isWork, type Pending, type Work } from "./work.ts";

/** Work that ends within its first slice never shows a bar. */
const FIRST_SLICE_MS = 120;
const SLICE_MS = 30;
const QUIET_MS = 400;

/** A figure's progress bar and its Cancel button. One job runs at a time. */
export class Progress {
  private readonly element: HTMLElement;
  private readonly complain: (message: string) => void;
  private stop: (() => void) | undefined;
  private awaited: Promise<unknown> | undefined;
  private nextSlice: ReturnType<typeof setTimeout> | undefined;

  /** `complain` hears of a refusal that comes when whoever asked can no longer catch it. */
  constructor(root: HTMLElement, complain: (message: string) => void) {
    this.complain = complain;
    this.element = find(root, ".progress", HTMLElement);
    onAction(this.element, "cancel", () => this.cancel());
  }

  cancel(): void {
    const { stop } = this;
    this.end();
    stop?.();
  }

  /** Shows the bar for a job, which `stop` would end. With no `share`, it only shows activity. */
  show(label: string, stop: () => void, share?: number): void {
    this.stop = stop;
    this.element.hidden = false;
    const status = find(this.element, "[role=status]", HTMLElement);
    if (status.textContent !== label) status.textContent = label;
    const bar = find(this.element, "progress", HTMLProgressElement);
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  end(): void {
    clearTimeout(this.nextSlice);
    this.stop = this.nextSlice = undefined;
    this.element.hidden = true;
  }

  /**
   * Does work in slices, so that the page keeps answering. `then` gets no result if the work fails
   * or is cancelled, and is not called at all if later work takes its place.
   */
  perform<Result extends object>(
    work: Work<Result> | Pending<Result> | Result,
    then: (result?: Result) => void,
  ): void {
    if (this.nextSlice === undefined) this.cancel();
    else this.end();
    this.awaited = undefined;
    if ("result" in work) {
      this.await(work, then);
      return;
    }
    if (!isWork(work)) {
      then(work);
      return;
    }

    const finish = (result?: Result) => {
      this.end();
      then(result);
    };
    const slice = (milliseconds: number) => {
      const deadline = performance.now() + milliseconds;
      let state: IteratorResult<number, Result>;
      try {
        do state = work.next();
        while (!state.done && performance.now() < deadline);
      } catch (error) {
        finish();
        if (milliseconds === FIRST_SLICE_MS || !(error instanceof RangeError)) throw error;
        this.complain(error.message);
        return;
      }
      if (state.done) finish(state.value);
      else {
        this.nextSlice = setTimeout(() => slice(SLICE_MS));
        this.show("Working…", finish, state.value);
      }
    };
    slice(FIRST_SLICE_MS);
  }

  private await<Result>({ result, stop }: Pending<Result>, then: (result: Result) => void): void {
    this.awaited = result;
    this.nextSlice = setTimeout(() => this.show("Working…", stop), QUIET_MS);
    void result.then((value) => {
      if (this.awaited !== result) return;
      this.end();
      then(value);
    });
  }
}
