/** The least divisor above 1 of a whole number n ≥ 2. O(√n). */
export function leastFactor(n: number): number {
  for (let factor = 2; factor * factor <= n; factor++) {
    if (n % factor === 0) return factor;
  }
  return n;
}

export function isPrime(n: number): boolean {
  return n >= 2 && leastFactor(n) === n;
}
