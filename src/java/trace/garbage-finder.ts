import { isReference, JavaArray, JavaObject, type Reference, type Value } from "../vm/values.ts";
import type { Copy } from "./copy.ts";

/** Searching may cost this much at first, and this much more for each step that is recorded. */
const FIRST_ALLOWANCE = 10_000_000;
const ALLOWANCE_PER_STEP = 12;
/** What a root costs, where following one reference costs 1. */
const COST_OF_ROOT = 4;

/**
 * Finds which of the objects that the reader has met are garbage, by mark and sweep. A small heap is
 * searched after every statement. A large one is searched less often, so that a run stays linear.
 */
export class GarbageFinder {
  /** Set whenever a reference may have been dropped since the last search. */
  mayHaveGarbage = false;
  private live: { object: Reference; copy: Copy }[] = [];
  private spent = 0;
  /** The machine's own marks count upwards. */
  private mark = 0;

  watch(object: Reference, copy: Copy): void {
    this.live.push({ object, copy });
    this.mayHaveGarbage = true;
  }

  isDue(steps: number): boolean {
    const allowance = FIRST_ALLOWANCE + steps * ALLOWANCE_PER_STEP;
    return this.mayHaveGarbage && this.live.length > 0 && this.spent < allowance;
  }

  /** Gives what the roots do not lead to, and watches it no more. */
  search(roots: (Value | undefined)[]): Copy[] {
    const mark = --this.mark;
    const waiting: Reference[] = [];
    const reach = (value: Value | undefined) => {
      if (!isReference(value) || value.mark === mark) return;
      value.mark = mark;
      waiting.push(value);
    };
    roots.forEach(reach);
    for (let object = waiting.pop(); object; object = waiting.pop()) {
      const values = referencesIn(object);
      this.spent += values.length;
      values.forEach(reach);
    }
    this.spent += roots.length * COST_OF_ROOT + this.live.length;
    this.mayHaveGarbage = false;

    const garbage = this.live.filter(({ object }) => object.mark !== mark);
    if (garbage.length > 0) this.live = this.live.filter(({ object }) => object.mark === mark);
    return garbage.map(({ copy }) => copy);
  }
}

function referencesIn(object: Reference): readonly Value[] {
  if (object instanceof JavaObject) return object.fields;
  return object instanceof JavaArray && Array.isArray(object.elements) ? object.elements : [];
}
