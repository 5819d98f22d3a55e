import { JAVA_LIMITS } from "../limits.ts";
import { JavaException } from "./native.ts";
import { bytesOf } from "./sizes.ts";
import { isReference, JavaObject, JavaString } from "./values.ts";
import type { Reference } from "./values.ts";

export const OUT_OF_MEMORY = "java.lang.OutOfMemoryError";

/**
 * What may always be allocated between two counts. It keeps a nearly full heap from being counted
 * again and again, and leaves room to make and handle an `OutOfMemoryError`.
 */
const LEAST_ALLOWANCE = 1024 * 1024;
/** A program that catches the error and goes on allocating is left no more room past this. */
const HARD_LIMIT = JAVA_LIMITS.heapBytes + 8 * LEAST_ALLOWANCE;

export interface Roots {
  list(): Reference[];
  /** What does not have this mark is garbage. */
  marked(mark: number): void;
}

/** The host frees garbage. This counts what is live, but only when that might have passed the limit. */
export class HeapLimit {
  /** The bytes that can be allocated before the next count. */
  allowance = JAVA_LIMITS.heapBytes;

  private readonly roots: Roots;
  private counts = 0;

  constructor(roots: Roots) {
    this.roots = roots;
  }

  /** Throws `OutOfMemoryError` unless this many more bytes fit. */
  reserve(bytes: number): void {
    if (bytes <= this.allowance) return;
    const live = this.countLive();
    const free = JAVA_LIMITS.heapBytes - live;
    this.allowance = live > HARD_LIMIT ? 0 : Math.max(free, LEAST_ALLOWANCE);
    if (bytes > free) throw new JavaException(OUT_OF_MEMORY, "Java heap space");
  }

  charge(bytes: number): void {
    this.reserve(bytes);
    this.allowance -= bytes;
  }

  private countLive(): number {
    const mark = ++this.counts;
    const unvisited: Reference[] = [];
    let bytes = 0;
    const reach = (value: Reference) => {
      if (value.mark === mark) return;
      value.mark = mark;
      unvisited.push(value);
    };
    this.roots.list().forEach(reach);
    for (let object = unvisited.pop(); object; object = unvisited.pop()) {
      bytes += bytesOf(object);
      if (object instanceof JavaString) continue;
      const slots = object instanceof JavaObject ? object.fields : object.elements;
      if (Array.isArray(slots)) for (const value of slots) if (isReference(value)) reach(value);
    }
    this.roots.marked(mark);
    return bytes;
  }
}
