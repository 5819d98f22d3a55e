import type { Activity } from "./activity.ts";
import type { Trail } from "./trail.ts";
import { blame, type Clause, type Literal, type Quota, type Variable } from "./variables.ts";

/**
 * Works back from a dead end to a clause that forbids its cause. Answers are replaced by their
 * reasons until only one is left from the latest guess. It comes first, then the next deepest.
 */
export function lessonOf(
  broken: Clause | Quota,
  trail: Trail,
  activity: Activity,
): [Literal, ...Literal[]] {
  const earlier: Literal[] = [];
  let recent = 0;
  let time = trail.literals.length;
  let cause = broken;
  for (;;) {
    for (const literal of blame(cause, time)) {
      const { variable } = literal;
      if (variable.isMarked || variable.depth === 0) continue;
      variable.isMarked = true;
      activity.bump(variable);
      if (variable.depth === trail.depth) recent++;
      else earlier.push(literal);
    }
    let latest: Literal;
    do latest = trail.literals[--time] as Literal;
    while (!latest.variable.isMarked);
    latest.variable.isMarked = false;
    if (--recent === 0) return [latest.not, ...withoutImplied(earlier)];
    cause = latest.variable.cause as Clause | Quota;
  }
}

/** Drops the literals that follow from the others, and clears every mark. Deepest first. */
function withoutImplied(literals: readonly Literal[]): Literal[] {
  const isKnown = ({ variable }: Literal): boolean => variable.isMarked || variable.depth === 0;
  const isImplied = ({ cause, time }: Variable): boolean =>
    cause !== undefined && blame(cause, time).every(isKnown);
  const needed = literals.filter(({ variable }) => !isImplied(variable));
  for (const { variable } of literals) variable.isMarked = false;
  return needed.sort((a, b) => b.variable.depth - a.variable.depth);
}
