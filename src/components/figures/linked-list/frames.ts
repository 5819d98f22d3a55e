import type { ListModel, PointerName, Target } from "../../views/list/model.ts";
import type { NamedStep } from "./record.ts";

const ASSIGNS: Partial<Record<NamedStep["kind"], PointerName>> = {
  "link.first": "head",
  "link.remove-head": "head",
  "link.advance-tail": "tail",
  "link.retreat-tail": "tail",
  "link.iterate": "cursor",
  "link.next": "cursor",
};

export function emptyList(): ListModel {
  return { nodes: [], pointers: { head: null, tail: null }, length: 0 };
}

export function applyListStep(frame: ListModel, step: NamedStep): void {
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
    frame.assigned = node.id;
  } else {
    const { length = frame.length, ...pointers } = step.fields ?? {};
    frame.length = length;
    forgetLocals(frame);
    Object.assign(frame.pointers, pointers);
  }
  relink(frame, step.links);
  if (step.fields) markGarbage(frame);
}

/** Arrows are drawn from left to right, so a node that leads backwards moves in front of its next. */
function relink({ nodes }: ListModel, links: Target[]): void {
  for (const node of [...nodes]) {
    node.next = links[node.id] ?? null;
    const [place, nextPlace] = [nodes.indexOf(node), nodes.findIndex(({ id }) => id === node.next)];
    if (nextPlace >= 0 && nextPlace < place) nodes.splice(nextPlace, 0, ...nodes.splice(place, 1));
  }
}

function forgetLocals(frame: ListModel): void {
  frame.pointers = { head: frame.pointers.head, tail: frame.pointers.tail };
}

function markGarbage({ nodes, pointers }: ListModel): void {
  const reached = new Set(Object.values(pointers));
  // Every `next` leads rightwards, so one pass finds all that can be reached.
  for (const node of nodes) {
    if (reached.has(node.id)) reached.add(node.next);
    else node.garbage = true;
  }
}
