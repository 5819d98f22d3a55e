/** An iterator in Java's style. Each one keeps its own place. */
export interface JavaIterator<T> {
  hasNext(): boolean;
  /** Throws when `hasNext()` is false. */
  next(): T;
}

export function noSuchElement(): Error {
  return new RangeError("The iterator has no next element. Ask hasNext() before next().");
}
