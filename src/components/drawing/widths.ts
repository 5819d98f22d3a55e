/**
 * A figure is laid out for two widths and scaled a little to fit. Both first frames are in the
 * page and CSS shows one, so nothing jumps when the script arrives.
 */
export const WIDTHS = { narrow: 340, wide: 660 } as const;

export function isNarrow(width: number): boolean {
  return width <= WIDTHS.narrow;
}
