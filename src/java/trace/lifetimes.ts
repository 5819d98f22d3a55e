// Which objects are alive at a position, and which are garbage that is still shown.
import type { Copy } from "./copy.ts";
import type { Recording } from "./recording.ts";

/** Garbage is shown for this many steps, and for longer while the heap has few objects. */
const FADING_STEPS = 6;
const MOST_FADING = 12;
const FEW_OBJECTS = 5;

/** Every object that a step has mentioned and that is not yet garbage, unless there are too many. */
export function fewAliveAt(recording: Recording, position: number, most: number): Copy[] {
  const { met, alive } = countAt(recording, position);
  const found: Copy[] = [];
  if (alive > most) return found;
  for (let index = met - 1; found.length < alive && index >= 0; index--) {
    const copy = recording.met[index];
    if (copy && copy.diedAt > position) found.push(copy);
  }
  return found;
}

export function fadingAt(recording: Recording, position: number): Copy[] {
  const { dead, alive } = countAt(recording, position);
  return recording.dead
    .slice(Math.max(0, dead - MOST_FADING), dead)
    .reverse()
    .filter(({ diedAt }, age) => position - diedAt < FADING_STEPS || alive + age < FEW_OBJECTS);
}

function countAt(recording: Recording, position: number) {
  const met = countUpTo(recording.met, "metAt", position);
  const dead = countUpTo(recording.dead, "diedAt", position);
  return { met, dead, alive: met - dead };
}

function countUpTo(sorted: Copy[], moment: "metAt" | "diedAt", position: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle]?.[moment] ?? Infinity) <= position) low = middle + 1;
    else high = middle;
  }
  return low;
}
