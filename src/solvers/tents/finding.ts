import { cellOf } from "../../engine/tents/position.ts";
import type { Lane, Square } from "./grid.ts";
import type { RuleName, SolveStep } from "./steps.ts";

export type Pair = readonly [tree: Square, tent: Square];

export interface Change {
  tents?: readonly Square[];
  grass?: readonly Square[];
  pairs?: readonly Pair[];
}

export interface Reason {
  message: string;
  because: readonly Square[];
  lane?: Lane;
}

/** A change that a rule has proved, or a dead end that it has seen. */
export interface Finding extends Required<Change> {
  rule: RuleName;
  isDeadEnd: boolean;
  /** Put off, because most findings are never shown. Call it before the board changes again. */
  explain: () => Reason;
}

const NONE: readonly never[] = [];

export function deduction(rule: RuleName, change: Change, explain: () => Reason): Finding {
  const { tents = NONE, grass = NONE, pairs = NONE } = change;
  return { rule, isDeadEnd: false, tents, grass, pairs, explain };
}

export function deadEnd(rule: RuleName, explain: () => Reason): Finding {
  return { rule, isDeadEnd: true, tents: NONE, grass: NONE, pairs: NONE, explain };
}

/** A step without its kind: plain data, with no links into the board. */
export type Account = Omit<SolveStep, "kind">;

export function account(change: Change, { message, because, lane }: Reason): Account {
  const { tents = NONE, grass = NONE, pairs = NONE } = change;
  return {
    message,
    because: because.map(cellOf),
    ...(lane && { line: { ...lane.line } }),
    tents: tents.map(cellOf),
    grass: grass.map(cellOf),
    pairs: pairs.map(([tree, tent]) => [cellOf(tree), cellOf(tent)]),
  };
}

export function tell(finding: Finding): Account {
  return { rule: finding.rule, ...account(finding, finding.explain()) };
}
