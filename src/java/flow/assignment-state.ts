/** What is known of the variables at one point. Each variable has a bit in both sets. */
export interface State {
  /** Assigned on every path to here. */
  surely: bigint;
  /** Assigned on some path to here. */
  maybe: bigint;
}

export const NOTHING_ASSIGNED: State = { surely: 0n, maybe: 0n };
/** No path leads here, so whatever is said of every path is true. */
export const UNREACHABLE: State = { surely: -1n, maybe: 0n };

function isReachable({ surely }: State): boolean {
  return surely >= 0n;
}

/** Where paths meet. */
export function join(a: State, b: State): State {
  return { surely: a.surely & b.surely, maybe: a.maybe | b.maybe };
}

/** Where both paths have been taken, as a `try` and its `finally` are. */
export function both(a: State, b: State): State {
  return isReachable(a) && isReachable(b)
    ? { surely: a.surely | b.surely, maybe: a.maybe | b.maybe }
    : UNREACHABLE;
}
