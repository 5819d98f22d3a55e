/** Long work, which pauses now and then to say what share of it is done. */
export type Work<Result> = Generator<number, Result, void>;

/** Work that is done elsewhere, such as in a worker. It has a result even if it is stopped. */
export interface Pending<Result> {
  result: Promise<Result>;
  stop: () => void;
}

/** Does all of it at once, where nobody is kept waiting. */
export function finish<Result>(work: Work<Result> | Result): Result {
  if (!isWork(work)) return work;
  for (;;) {
    const state = work.next();
    if (state.done) return state.value;
  }
}

export function isWork<Result>(value: Work<Result> | Result): value is Work<Result> {
  return Symbol.iterator in Object(value);
}
