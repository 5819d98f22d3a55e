import { say, term, type Sentence } from "../../../engine/sentence.ts";
import type { ListModel, NodeName } from "../../views/list/model.ts";
import type { NamedStep } from "./record.ts";

const name = (variable: string) => term(variable, "variable");
const item = (node: NodeName | undefined) => (node ? term(node.item, "object") : term("null"));

export function narrateList(step: NamedStep | undefined, { length }: ListModel): Sentence {
  if (!step)
    return say`${name("head")} leads to the first node, and ${name("tail")} to the last. In an empty list, both are ${term("null")}.`;
  const [node, to] = [item(step.node), item(step.to)];
  const leads = step.to ? say`now leads to ${to}` : say`is now ${to}`;
  const wanted = term("item" in step.operation ? step.operation.item : "");
  switch (step.kind) {
    case "link.create":
      return say`To add ${node}, make a node for it. Nothing in the list leads to that node yet.`;
    case "link.first":
      return say`${length === 0 ? "The list was empty, so the new node is its first" : "The new node goes first"}: ${name("head")} now leads to ${to}.`;
    case "link.append":
      return say`${name("tail")} leads straight to the last node, ${node}. Point that node’s ${name("next")} at ${to}.`;
    case "link.advance-tail":
      return say`${to} is the last node now, so ${name("tail")} moves to it.`;
    case "link.added":
      return say`The length is now ${length}. No step had to walk along the list.`;
    case "list.compare":
    case "list.compare-to-remove":
      return say`To remove ${wanted}, find it. Is it ${node}? ${step.equal ? "Yes." : say`No, so ${name("node")} will move on, with ${name("previous")} behind it.`}`;
    case "link.missing":
      return say`The list ended without a ${wanted}, so nothing changes.`;
    case "link.remove-head":
      return say`No node comes before it, so it is ${name("head")} that must change. It ${leads}.`;
    case "link.bypass":
      return say`${name("previous")} is at ${node}. Its ${name("next")} skips the node, and ${leads}.`;
    case "link.retreat-tail":
      return say`It was also the last node, so ${name("tail")} must let go of it too. It ${leads}.`;
    case "link.removed":
      return say`The length is now ${length}. Once the method returns, nothing leads to the node: it is garbage.`;
    case "link.iterate":
      return say`A new iterator has an arrow of its own, ${name("cursor")}. It starts where ${name("head")} does: ${to}.`;
    case "link.next":
      return step.to
        ? say`${term("next()")} hands over the item, and ${name("cursor")} follows one arrow, to ${to}.`
        : say`${term("next()")} hands over the last item. ${name("cursor")} is ${to}, so ${term("hasNext()")} is false.`;
  }
}
