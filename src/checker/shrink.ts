import type { Trial } from "./driver.ts";
import { play, type Played } from "./play.ts";
import type { Rules } from "./rules.ts";
import type { Runner } from "./runner.ts";

/** Up to this length, every subsequence is tried. */
const SHORT = 9;

/** Each runaway costs a new sandbox, so only this many are waited for. */
const MOST_RUNAWAYS = 12;

/** Cuts a failing trial down until no shorter, smaller or plainer form of it fails. */
export async function shrink<Operation>(
  rules: Rules<Operation>,
  runner: Runner,
  failure: Played<Operation>,
): Promise<Played<Operation>> {
  const wasLate = failure.mismatch?.fault?.kind === "time";
  let runaways = 0;

  async function improve({ trial }: Played<Operation>): Promise<Played<Operation> | undefined> {
    for (const candidate of reductions(rules, trial)) {
      if (runaways === MOST_RUNAWAYS) break;
      if (rules.allows?.(candidate) === false) continue;
      const played = await play(rules, runner, candidate, "brief");
      const fault = played.mismatch?.fault;
      if (fault?.isRunaway) runaways++;
      // Code that is merely slow must not be blamed for missing this shorter limit.
      if (played.mismatch && (wasLate || fault?.kind !== "time")) return played;
    }
    return undefined;
  }

  let best = failure;
  for (let next = await improve(best); next; next = await improve(best)) best = next;
  return best;
}

export function* reductions<Operation>(
  rules: Pick<Rules<Operation>, "simpler">,
  { size, operations }: Trial<Operation>,
): Generator<Trial<Operation>> {
  const shorter = operations.length <= SHORT ? subsequences(operations) : withGaps(operations);
  for (const kept of shorter) yield { size, operations: kept };
  for (const [index, extent] of size.entries()) {
    for (let less = 1; less < extent; less++) yield { size: size.with(index, less), operations };
  }
  for (const [index, operation] of operations.entries()) {
    for (const plainer of rules.simpler?.(operation) ?? [])
      yield { size, operations: operations.with(index, plainer) };
  }
}

/** All but the whole, the shortest first. */
function subsequences<T>(items: T[]): T[][] {
  const all = Array.from({ length: 2 ** items.length - 1 }, (_, bits) =>
    items.filter((_, index) => bits & (1 << index)),
  );
  return all.sort((a, b) => a.length - b.length);
}

/** With a stretch left out: first halves, then quarters, and so on down to each single item. */
function* withGaps<T>(items: T[]): Generator<T[]> {
  for (let gap = items.length >> 1; gap > 0; gap >>= 1) {
    for (let start = 0; start < items.length; start += gap) yield items.toSpliced(start, gap);
  }
}
