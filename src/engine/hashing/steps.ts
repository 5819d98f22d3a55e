export type ListStep = { kind: "list.compare" | "list.compare-to-remove"; equal: boolean };

export type TableStep<T> =
  | ListStep
  | { kind: "table.add" | "table.get" | "table.remove"; item: T }
  | { kind: "table.hash"; hash: number }
  | { kind: "table.index"; index: number }
  | { kind: "table.duplicate" }
  | { kind: "table.store" | "table.unlink"; item: T }
  | { kind: "table.answer"; found: boolean }
  | { kind: "table.absent" }
  | { kind: "table.measure"; crowded: boolean }
  | { kind: "table.guard" }
  | { kind: "table.double"; least: number }
  | { kind: "prime.reject"; candidate: number; factor: number }
  | { kind: "prime.accept"; candidate: number }
  | { kind: "rehash.refuse" | "rehash.allocate"; capacity: number }
  | { kind: "rehash.move"; item: T; hash: number; index: number }
  | { kind: "rehash.finish" };
