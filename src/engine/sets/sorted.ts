/** Where `value` is, or belongs, in an ascending array. A binary search: O(log n). */
export function placeOf(value: number, sorted: ArrayLike<number>): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Every value of two ascending arrays, in ascending order, repeats included. O(n + m). */
export function* merge(left: readonly number[], right: readonly number[]): Generator<number> {
  let leftIndex = 0;
  let rightIndex = 0;
  while (leftIndex < left.length || rightIndex < right.length) {
    const fromLeft = left[leftIndex] ?? Infinity;
    const fromRight = right[rightIndex] ?? Infinity;
    if (fromLeft <= fromRight) leftIndex++;
    else rightIndex++;
    yield Math.min(fromLeft, fromRight);
  }
}
