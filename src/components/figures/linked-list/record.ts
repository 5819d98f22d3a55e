import { SimpleList, type Link } from "../../../engine/hashing/simple-list.ts";
import type { ListStep } from "../../../engine/hashing/steps.ts";

/** What fits in a row on a phone. */
export const MOST_NODES = 6;

export type ListOperation = { method: "add" | "remove"; item: number } | { method: "iterate" };

export interface ListScenario {
  /** Already in the list at step 0. */
  items: number[];
  operations: ListOperation[];
}

export interface NodeName {
  id: number;
  item: number;
}

/** A list's step with each node named by a number, and the operation that it belongs to. */
export interface NamedStep {
  kind: ListStep<number>["kind"];
  operation: ListOperation;
  opensOperation: boolean;
  node?: NodeName;
  to?: NodeName;
  equal?: boolean;
  length?: number;
}

export function recordList({ items, operations }: ListScenario) {
  const names = new Map<Link<number>, NodeName>();
  const nameOf = (node: Link<number>) => {
    if (node && !names.has(node)) names.set(node, { id: names.size, item: node.item });
    return names.get(node);
  };
  const reported: ListStep<number>[] = [];
  const list = new SimpleList<number>({ observer: (step) => reported.push(step) });

  function stepsOf(operation: ListOperation): NamedStep[] {
    perform(list, operation);
    return reported.splice(0).map((step, index) => ({
      ...step,
      operation,
      opensOperation: index === 0,
      node: "node" in step ? nameOf(step.node) : undefined,
      to: "to" in step ? nameOf(step.to) : undefined,
    }));
  }
  const setup = items.flatMap((item) => stepsOf({ method: "add", item }));
  const steps: NamedStep[] = [];
  const rests = operations.map((operation) => steps.push(...stepsOf(operation)));
  return { setup, steps, rests };
}

function perform(list: SimpleList<number>, operation: ListOperation): void {
  if (operation.method === "iterate") {
    const iterator = list.iterator();
    while (iterator.hasNext()) iterator.next();
    return;
  }
  list[operation.method](operation.item);
  if (list.size() > MOST_NODES)
    throw new RangeError(`This figure has room for ${MOST_NODES} nodes. Remove one first.`);
}
