import { noSuchElement, type JavaIterator } from "../iterator.ts";
import type { Observed, Observer } from "../observer.ts";
import { areEqual } from "./keys.ts";
import type { ListStep } from "./steps.ts";

export interface ListNode<T> {
  readonly item: T;
  next: Link<T>;
}

export type Link<T> = ListNode<T> | null;

/** A singly linked list that remembers its last node. */
export class SimpleList<T> {
  private head: Link<T> = null;
  private tail: Link<T> = null;
  private length = 0;
  private readonly observer: Observer<ListStep<T>> | undefined;

  constructor(options?: Observed<ListStep<T>>) {
    this.observer = options?.observer;
  }

  /** Puts the item at the end. O(1). */
  add(item: T): void {
    const node = { item, next: null };
    this.observer?.({ kind: "link.create", node });
    if (this.tail === null) {
      this.head = node;
      this.observer?.({ kind: "link.first", to: this.head });
    } else {
      this.tail.next = node;
      this.observer?.({ kind: "link.append", node: this.tail, to: node });
    }
    this.tail = node;
    this.observer?.({ kind: "link.advance-tail", to: this.tail });
    this.length++;
    this.observer?.({ kind: "link.added", length: this.length });
  }

  /** Unlinks the first equal item, if any. O(n). */
  remove(item: T): boolean {
    let previous: Link<T> = null;
    for (let node = this.head; node; node = node.next) {
      const equal = areEqual(item, node.item);
      this.observer?.({ kind: "list.compare-to-remove", node, equal });
      if (equal) {
        this.unlink(node, previous);
        return true;
      }
      previous = node;
    }
    this.observer?.({ kind: "link.missing" });
    return false;
  }

  /** Routes every arrow around a node. O(1). */
  private unlink(node: ListNode<T>, previous: Link<T>): void {
    if (previous === null) {
      this.head = node.next;
      this.observer?.({ kind: "link.behead", to: this.head });
    } else {
      previous.next = node.next;
      this.observer?.({ kind: "link.bypass", node: previous, to: previous.next });
    }
    if (node === this.tail) {
      this.tail = previous;
      this.observer?.({ kind: "link.retreat-tail", to: this.tail });
    }
    this.length--;
    this.observer?.({ kind: "link.removed", length: this.length });
  }

  /** The place of the first equal item, or -1. O(n). */
  indexOf(item: T): number {
    let index = 0;
    for (let node = this.head; node; node = node.next) {
      const equal = areEqual(item, node.item);
      this.observer?.({ kind: "list.compare", node, equal });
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
    this.observer?.({ kind: "link.iterate", to: cursor });
    return {
      hasNext: () => cursor !== null,
      next: () => {
        if (cursor === null) throw noSuchElement();
        const item = cursor.item;
        cursor = cursor.next;
        this.observer?.({ kind: "link.next", to: cursor });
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
