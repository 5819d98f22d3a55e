export const NEAR_PERFECT = 0.95;

/** One star for a win, two for a near-perfect game, and three for a perfect one. */
export function starsFor(n: number, income: number, best: number): number {
  const isWin = 2 * income > (n * (n + 1)) / 2;
  if (income >= best && isWin) return 3;
  return isWin ? 1 + Number(income >= NEAR_PERFECT * best) : 0;
}
