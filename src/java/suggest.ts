import { code } from "./markup.ts";
import { Problem, replacing } from "./problem.ts";
import type { Span } from "./source.ts";

/** The Problem of an unknown name: it offers the nearest known one, or else gives `advice`. */
export function unknownName(
  span: Span,
  complaint: string,
  suggestion: string | undefined,
  advice: string,
): Problem {
  if (suggestion === undefined) return new Problem(span, `${complaint} ${advice}`);
  return new Problem(
    span,
    `${complaint} Did you mean ${code(suggestion)}?`,
    replacing(span, suggestion),
  );
}

/** The candidate that `name` is most likely a slip for, if any is close enough. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= bestDistance || candidate.length > 60) continue;
    const distance = editDistance(name.toLowerCase(), candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const table: number[][] = [];
  const at = (i: number, j: number) => table[i]?.[j] ?? Infinity;
  for (let i = 0; i <= a.length; i++) {
    const row = [i];
    table.push(row);
    for (let j = 1; j <= b.length; j++) {
      const change = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, change, swap));
    }
  }
  return at(a.length, b.length);
}
