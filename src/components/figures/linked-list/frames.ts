import type { NamedStep, NodeName } from "./record.ts";

export type PointerName = "head" | "tail" | "node" | "previous" | "cursor";

/** A node's number, or null. */
export type Target = number | null;

export interface ListFrame {
  /** From left to right. */
  nodes: (NodeName & { next: Target; garbage?: true })[];
  /** The list's two fields, and the variables of the method that is running. */
  pointers: Partial<Record<PointerName, Target>>;
  length: number;
  /** The reference that the last step assigned: a pointer, or the `next` of a node. */
  assigned?: PointerName | number;
}

const ASSIGNS: Partial<Record<NamedStep["kind"], PointerName>> = {
  "link.first": "head",
  "link.behead": "head",
  "link.advance-tail": "tail",
  "link.retreat-tail": "tail",
  "link.iterate": "cursor",
  "link.next": "cursor",
};

export function emptyList(): ListFrame {
  return { nodes: [], pointers: { head: null, tail: null }, length: 0 };
}

export function applyListStep(frame: ListFrame, step: NamedStep): void {
  if (step.opensOperation) {
    frame.nodes = frame.nodes.filter(({ garbage }) => !garbage);
    forgetLocals(frame);
  }
  const to = step.to?.id ?? null;
  const node = frame.nodes.find(({ id }) => id === step.node?.id);
  const pointer = ASSIGNS[step.kind];
  frame.assigned = pointer;
  if (pointer) {
    frame.pointers[pointer] = to;
  } else if (step.kind === "link.create" && step.node) {
    frame.nodes.push({ ...step.node, next: null });
    frame.pointers.node = step.node.id;
    frame.assigned = "node";
  } else if (step.kind === "list.compare-to-remove" && node) {
    frame.pointers.previous = frame.pointers.node ?? null;
    frame.pointers.node = node.id;
    frame.assigned = "node";
  } else if (node) {
    node.next = to;
    frame.assigned = node.id;
  } else {
    frame.length = step.length ?? frame.length;
    forgetLocals(frame);
    markGarbage(frame);
  }
}

function forgetLocals(frame: ListFrame): void {
  frame.pointers = { head: frame.pointers.head, tail: frame.pointers.tail };
}

function markGarbage({ nodes, pointers }: ListFrame): void {
  const reached = new Set(Object.values(pointers));
  // Every `next` leads rightwards, so one pass finds all that can be reached.
  for (const node of nodes) {
    if (reached.has(node.id)) reached.add(node.next);
    else node.garbage = true;
  }
}
