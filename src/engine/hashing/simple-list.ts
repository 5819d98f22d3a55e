import { noSuchElement, type JavaIterator } from "../iterator.ts";
import type { Observed, Observer } from "../observer.ts";
import { areEqual } from "./keys.ts";
import type { ListStep } from "./steps.ts";

interface ListNode<T> {
  readonly item: T;
  next: ListNode<T> | null;
}

/** A singly linked list that remembers its last node. */
export class SimpleList<T> {
  private head: ListNode<T> | null = null;
  private tail: ListNode<T> | null = null;
  private length = 0;
  private readonly observer: Observer<ListStep> | undefined;

  constructor(options?: Observed<ListStep>) {
    this.observer = options?.observer;
  }

  /** Puts the item at the end. O(1). */
  add(item: T): void {
    const node = { item, next: null };
    if (this.tail === null) {
      this.head = node;
    } else {
      this.tail.next = node;
    }
    this.tail = node;
    this.length++;
  }

  /** Unlinks the first equal item, if any. O(n). */
  remove(item: T): boolean {
    let previous: ListNode<T> | null = null;
    for (let node = this.head; node; node = node.next) {
      const equal = areEqual(item, node.item);
      this.observer?.({ kind: "list.compare-to-remove", equal });
      if (equal) {
        this.unlink(node, previous);
        return true;
      }
      previous = node;
    }
    return false;
  }

  private unlink(node: ListNode<T>, previous: ListNode<T> | null): void {
    if (previous === null) {
      this.head = node.next;
    } else {
      previous.next = node.next;
    }
    if (node === this.tail) {
      this.tail = previous;
    }
    this.length--;
  }

  /** The place of the first equal item, or -1. O(n). */
  indexOf(item: T): number {
    let index = 0;
    for (let node = this.head; node; node = node.next) {
      const equal = areEqual(item, node.item);
      this.observer?.({ kind: "list.compare", equal });
      if (equal) return index;
      index++;
    }
    return -1;
  }

  /** O(n). */
  contains(item: T): boolean {
    return this.indexOf(item) >= 0;
  }

  /** The stored item that equals this one, which may be a different object. O(n). */
  get(item: T): T | undefined {
    const index = this.indexOf(item);
    return index < 0 ? undefined : this.at(index);
  }

  /** The item at a place counted from 0. O(n). */
  at(index: number): T | undefined {
    let place = 0;
    for (let node = this.head; node; node = node.next) {
      if (place++ === index) return node.item;
    }
    return undefined;
  }

  /** O(1). */
  size(): number {
    return this.length;
  }

  /** Walks from head to tail, each step in O(1). */
  iterator(): JavaIterator<T> {
    let cursor = this.head;
    return {
      hasNext: () => cursor !== null,
      next: () => {
        if (cursor === null) throw noSuchElement();
        const item = cursor.item;
        cursor = cursor.next;
        return item;
      },
    };
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let node = this.head; node; node = node.next) yield node.item;
  }

  /** Like `[1, 2, 3]`. O(n). */
  toString(): string {
    return `[${[...this].join(", ")}]`;
  }
}
