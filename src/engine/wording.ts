import { withCommas } from "./integers.ts";

/** `count(1, "tent")` is "1 tent"; `count(2, "tent")` is "2 tents". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(amount)} ${amount === 1 ? noun : plural}`;
}

/** Cuts text to at most `length` characters, never in the middle of one. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept: string[] = [];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (kept.length === length) return `${kept.slice(0, -1).join("")}…`;
    kept.push(segment);
  }
  return text;
}

/** "a", "a and b", "a, b and c"; past `most` items, "a, b and 7 more". */
export function listed(items: readonly (string | number)[], most = 6): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  if (shown.length < 2) return shown.join("");
  return `${shown.slice(0, -1).join(", ")} and ${shown.slice(-1).join("")}`;
}
