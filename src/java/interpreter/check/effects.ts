import { known } from "../problem.ts";
import type { Declarator, Expression, Method } from "../syntax/ast.ts";
import { partsOf, type Part } from "../syntax/walk.ts";
import type { Facts } from "./facts.ts";

/**
 * The methods that may print, or change an object that they were given, directly or through a
 * call. Filling a set of one's own making is neither. A faulty method might do anything.
 */
export function methodsWithEffects(methods: Method[], facts: Facts): Set<Method> {
  const printers = new Set(facts.faults.keys());
  const changers = new Set<Method>();
  const calls = methods
    .filter((caller) => !facts.faults.has(caller))
    .flatMap((caller) => callsOf(caller, facts));
  for (let before = -1; before < printers.size + changers.size;) {
    before = printers.size + changers.size;
    for (const { caller, method, onShared, withShared } of calls) {
      const isOwn = "body" in method;
      const prints = isOwn ? printers.has(method) : method.name.startsWith("print");
      const changes = isOwn
        ? withShared && changers.has(method)
        : onShared && (method.role === "mutator" || method.name === "next");
      if (prints) printers.add(caller);
      if (changes) changers.add(caller);
    }
  }
  return new Set([...printers, ...changers]);
}

/** Each call in a method, and whether its receiver or an argument may be the caller's object. */
function callsOf(caller: Method, facts: Facts) {
  const parts = partsOf(caller.body);
  const shared = sharedVariables(caller, parts, facts);
  const isShared = (value: Expression) => mayBeOneOf(shared, value, facts);
  return parts
    .filter((part) => part.kind === "call")
    .map((call) => {
      const { method, receiver } = known(facts.targets.get(call));
      const onShared = receiver !== undefined && isShared(receiver);
      return { caller, method, onShared, withShared: call.arguments.some(isShared) };
    });
}

/** The parameters that refer to objects, and every variable that may become an alias of one. */
function sharedVariables({ parameters }: Method, parts: Part[], facts: Facts): Set<Declarator> {
  const shared = new Set<Declarator>(
    parameters.filter(({ type }) => type === "SetOfInt" || type === "Iterator<Integer>"),
  );
  const assignments = parts.flatMap((part) => {
    if (part.kind === "declaration")
      return part.declarators.map((variable) => ({ variable, value: variable.initial }));
    if (part.kind !== "assignment") return [];
    return { variable: known(facts.declarations.get(part.target)), value: part.value };
  });
  for (let before = 0; before < shared.size;) {
    before = shared.size;
    for (const { variable, value } of assignments) {
      if (value && mayBeOneOf(shared, value, facts)) shared.add(variable);
    }
  }
  return shared;
}

function mayBeOneOf(variables: Set<Declarator>, value: Expression, facts: Facts): boolean {
  const may = (inner: Expression) => mayBeOneOf(variables, inner, facts);
  switch (value.kind) {
    case "name":
      return variables.has(known(facts.declarations.get(value)));
    case "group":
      return may(value.inner);
    case "assignment":
      return may(value.value);
    case "conditional":
      return may(value.whenTrue) || may(value.whenFalse);
    case "call":
      // The reader's method may hand back its argument; a built-in one never does.
      return "body" in known(facts.targets.get(value)).method && value.arguments.some(may);
    default:
      return false;
  }
}
