import type { Link } from "../../../engine/hashing/list-node.ts";
import { SimpleList } from "../../../engine/hashing/simple-list.ts";
import type { ListStep } from "../../../engine/hashing/steps.ts";
import { MOST_NODES, type NodeName, type Target } from "../../views/list/model.ts";

export type ListOperation = { method: "add" | "remove"; item: number } | { method: "iterate" };

export interface ListScenario {
  /** Already in the list at step 0. */
  items: number[];
  operations: ListOperation[];
}

/** A list's step with each node named by a number, and the operation that it belongs to. */
export interface NamedStep {
  kind: ListStep<number>["kind"];
  operation: ListOperation;
  opensOperation: boolean;
  node?: NodeName;
  to?: NodeName;
  equal?: boolean;
  /** Where each node's `next` leads after the step, by the node's number. */
  links: Target[];
  /** The list's fields as the operation leaves them. */
  fields?: { head: Target; tail: Target; length: number };
}

export function recordList({ items, operations }: ListScenario) {
  const names = new Map<Link<number>, NodeName>();
  const nameOf = (node: Link<number>) => {
    if (node && !names.has(node)) names.set(node, { id: names.size, item: node.item });
    return names.get(node);
  };
  const idOf = (node: Link<number>) => nameOf(node)?.id ?? null;
  const reported: Omit<NamedStep, "operation" | "opensOperation">[] = [];

  /** The nodes are read now, because later steps change them. */
  function onStep(step: ListStep<number>): void {
    reported.push({
      kind: step.kind,
      node: "node" in step ? nameOf(step.node) : undefined,
      to: "to" in step ? nameOf(step.to) : undefined,
      equal: "equal" in step && step.equal,
      fields:
        "head" in step
          ? { head: idOf(step.head), tail: idOf(step.tail), length: step.length }
          : undefined,
      links: [...names.keys()].map((node) => idOf(node?.next ?? null)),
    });
  }
  const list = new SimpleList<number>({ onStep });

  function stepsOf(operation: ListOperation): NamedStep[] {
    perform(list, operation);
    return reported
      .splice(0)
      .map((step, index) => ({ ...step, operation, opensOperation: index === 0 }));
  }
  const setup = items.flatMap((item) => stepsOf({ method: "add", item }));
  const steps: NamedStep[] = [];
  const operationEnds = operations.map((operation) => steps.push(...stepsOf(operation)));
  return { setup, steps, operationEnds };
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
