import type { Link, ListNode } from "./simple-list.ts";

export type StringStep = { kind: "string.start" | "string.fold" | "string.return"; hash: number };

export type CompareStep<T> = {
  kind: "list.compare" | "list.compare-to-remove";
  node: ListNode<T>;
  equal: boolean;
};

/** A change to one of a list's references: it now leads `to` a node, or to null. */
export type LinkStep<T> =
  | { kind: "link.create"; node: ListNode<T> }
  | { kind: "link.first" | "link.behead" | "link.advance-tail" | "link.retreat-tail"; to: Link<T> }
  | { kind: "link.append" | "link.bypass"; node: ListNode<T>; to: Link<T> }
  | { kind: "link.iterate" | "link.next"; to: Link<T> }
  | { kind: "link.added" | "link.removed"; length: number }
  | { kind: "link.missing" };

export type ListStep<T> = CompareStep<T> | LinkStep<T>;

export type BucketStep<T> =
  | { kind: "table.add" | "table.get" | "table.remove"; item: T }
  | { kind: "table.hash"; hash: number }
  | { kind: "table.index"; index: number }
  | { kind: "table.store" | "table.duplicate" | "table.absent" | "table.unlink" }
  | { kind: "table.answer"; found: boolean }
  | { kind: "map.read"; found: boolean }
  | { kind: "map.update"; item: T }
  | { kind: "table.measure" | "tuned.measure"; crowded: boolean }
  | { kind: "table.guard" }
  | { kind: "table.double"; least: number }
  | { kind: "tuned.size"; capacity: number }
  | { kind: "prime.reject"; candidate: number; factor: number }
  | { kind: "prime.accept"; candidate: number }
  | { kind: "rehash.refuse" | "rehash.allocate"; capacity: number }
  | { kind: "rehash.move"; item: T; hash: number; index: number }
  | { kind: "rehash.finish" };

export type TableStep<T> = ListStep<T> | BucketStep<T>;
