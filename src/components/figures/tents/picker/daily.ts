/** Seven columns fit a phone's screen whole. A change here changes every day's puzzle. */
export const DAILY = { rows: 7, cols: 7, rules: "classic", difficulty: "tricky" } as const;
export const DAILY_PREFIX = "Puzzle of ";

/** It names the puzzle of the reader's own date, and is also its seed. */
export function dailyTitle(now = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return DAILY_PREFIX + parts.map((part) => String(part).padStart(2, "0")).join("-");
}
