import { find, onAction } from "../browser/dom.ts";
import { isWork, type Work } from "./work.ts";

/** Work that ends within its first slice never shows a bar. */
const FIRST_SLICE_MS = 120;
const SLICE_MS = 30;

/** A figure's progress bar and its Cancel button. One job runs at a time. */
export class Progress {
  private readonly element: HTMLElement;
  private readonly attempt: (act: () => void) => void;
  private stop: (() => void) | undefined;

  /** `attempt` runs each later slice of work, when whoever asked for it can no longer catch. */
  constructor(root: HTMLElement, attempt: (act: () => void) => void) {
    this.attempt = attempt;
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
    this.stop = undefined;
    this.element.hidden = true;
  }

  /** Does work in slices, so that the page keeps answering. `then` is not called if it is cancelled. */
  perform<Result>(work: Work<Result> | Result, then: (result: Result) => void): void {
    this.cancel();
    if (!isWork(work)) {
      then(work);
      return;
    }
    const slice = (milliseconds: number) => {
      const deadline = performance.now() + milliseconds;
      let state: IteratorResult<number, Result>;
      try {
        do state = work.next();
        while (!state.done && performance.now() < deadline);
      } catch (error) {
        this.end();
        throw error;
      }
      if (state.done) {
        this.end();
        then(state.value);
      } else {
        const timer = setTimeout(() => this.attempt(() => slice(SLICE_MS)));
        this.show("Working…", () => clearTimeout(timer), state.value);
      }
    };
    slice(FIRST_SLICE_MS);
  }
}
