import { asWritten, walkWritten } from "../flow/bodies.ts";
import type { LocalVariable, MethodSymbol } from "../semantics/symbols.ts";
import type { Body, Expression } from "../semantics/tree.ts";
import { unboxed } from "../semantics/types/boxing.ts";
import type { Node } from "../semantics/walk.ts";
import { isImmutable, isSetMutator, isSetOfInt } from "./roles.ts";

/** Past this many calls deep, a method is taken to have an effect. */
const DEEPEST = 20;

type Effect = "none" | "changes-arguments" | "any";

/**
 * Whether a call of one of the reader's methods does nothing but work out its result. Filling a set
 * of one's own making is no effect. Whatever is not understood counts as one.
 */
export function isPure(method: MethodSymbol): boolean {
  return effectOf(method, new Map(), 0) === "none";
}

function effectOf(method: MethodSymbol, met: Map<MethodSymbol, Effect>, depth: number): Effect {
  const earlier = met.get(method);
  if (earlier) return earlier;
  const { body } = method;
  if (!body || !method.isStatic || depth > DEEPEST) return "any";
  // A call of itself adds no effect that the rest of the body lacks.
  met.set(method, "none");
  const nodes: Node[] = [];
  walkWritten(body.block, (node) => nodes.push(node));
  const shared = sharedVariables(body, nodes);
  const effects = nodes.map((node) => {
    if (node.kind !== "call" || node.method.owner.isLibrary) return ownEffect(node, shared);
    const effect = effectOf(node.method, met, depth + 1);
    const isContained =
      effect === "changes-arguments" && !node.arguments.some((value) => mayBeShared(value, shared));
    return isContained ? "none" : effect;
  });
  const effect = effects.includes("any")
    ? "any"
    : (effects.find((each) => each !== "none") ?? "none");
  met.set(method, effect);
  return effect;
}

function ownEffect(node: Node, shared: Set<LocalVariable>): Effect {
  switch (node.kind) {
    case "assign":
    case "update":
      return node.target.kind === "local" ? "none" : "any";
    case "field":
      // A change to what a field refers to is not confined to the arguments.
      return node.type.kind === "primitive" || isImmutable(node.type) ? "none" : "any";
    case "throw":
      return "any";
    case "new":
      return isSetOfInt(node.type) ? "none" : "any";
    case "call": {
      const { method, receiver } = node;
      const { type, name } = method.owner;
      if (isSetMutator(method) || (name === "Iterator" && method.name === "next")) {
        return receiver && mayBeShared(receiver, shared) ? "changes-arguments" : "none";
      }
      const isObserver = isSetOfInt(type) || isImmutable(type) || unboxed(type) || name === "Math";
      return isObserver || method.name === "hasNext" ? "none" : "any";
    }
    default:
      return "none";
  }
}

/** The parameters, and every variable that may become an alias of something that the caller has. */
function sharedVariables({ parameters }: Body, nodes: Node[]): Set<LocalVariable> {
  const shared = new Set(parameters);
  const assignments = nodes.flatMap((node) => {
    if (node.kind === "declare" && node.value)
      return { variable: node.variable, value: node.value };
    if (node.kind !== "assign" || node.target.kind !== "local") return [];
    return { variable: node.target.variable, value: node.value };
  });
  for (let before = -1; before < shared.size;) {
    before = shared.size;
    for (const { variable, value } of assignments)
      if (mayBeShared(value, shared)) shared.add(variable);
  }
  return shared;
}

function mayBeShared(expression: Expression, shared: Set<LocalVariable>): boolean {
  const value = asWritten(expression);
  if (value.type.kind === "primitive" || value.kind === "new") return false;
  if (value.kind === "local") return shared.has(value.variable);
  // A set's own methods never hand back an old object.
  return value.kind !== "call" || !isSetOfInt(value.method.owner.type);
}
