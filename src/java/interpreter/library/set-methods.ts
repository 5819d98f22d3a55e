import { withCommas } from "../../../engine/integers.ts";
import { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { GeneratorName, SetStep } from "../../../engine/sets/steps.ts";
import { PROGRAM_LIMITS } from "../limits.ts";
import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { Span, Value } from "../steps.ts";
import { boolean, idOf, int, intOf, reference } from "../values.ts";
import type { BuiltIn, Invocation } from "./built-in.ts";

export const SET_FACTORIES: BuiltIn[] = [
  {
    name: "of",
    static: true,
    parameters: ["int"],
    variadic: true,
    returns: "SetOfInt",
    run({ machine, call, values }) {
      const set = SetOfInt.of(...values.map(intOf));
      requireSmall(set.size(), call.span);
      return machine.addSet(set, call.span);
    },
  },
  {
    name: "range",
    static: true,
    parameters: ["int", "int"],
    returns: "SetOfInt",
    run({ machine, call, values }) {
      const [first, last] = [intOf(values[0]), intOf(values[1])];
      requireSmall(last - first + 1, call.span);
      return machine.addSet(SetOfInt.range(first, last), call.span);
    },
  },
];

export const SET_METHODS: BuiltIn[] = [
  generator("union"),
  generator("intersection"),
  generator("minus"),
  mutator("insert"),
  mutator("remove"),
  query("contains", ["int"], "boolean", (set, { values }) =>
    boolean(set.contains(intOf(values[0]))),
  ),
  query("size", [], "int", (set) => int(set.size())),
  query("isEmpty", [], "boolean", (set) => boolean(set.isEmpty())),
  query("equals", ["Object"], "boolean", (set, { machine, values: [other] }) =>
    boolean(other?.type === "reference" && set.equals(machine.heap.contentOf(other.id))),
  ),
  query("toString", [], "String", (set, { machine, call }) =>
    machine.makeString(set.toString(), call.span),
  ),
  {
    name: "iterator",
    parameters: [],
    returns: "Iterator<Integer>",
    run({ machine: { heap, recorder }, call, receiver }) {
      const set = idOf(receiver);
      const id = heap.add(heap.setAt(set).iterator(), set);
      recorder.emit({ kind: "new-iterator", id, set }, call.span);
      return reference(id);
    },
  },
];

export const ITERATOR_METHODS: BuiltIn[] = [
  {
    name: "hasNext",
    parameters: [],
    returns: "boolean",
    run(invocation) {
      const iterator = invocation.machine.heap.iteratorAt(idOf(invocation.receiver));
      return reportQuery(invocation, boolean(iterator.hasNext()));
    },
  },
  {
    name: "next",
    parameters: [],
    returns: "Integer",
    run({ machine, call, receiver }) {
      const iterator = machine.heap.iteratorAt(idOf(receiver));
      if (!iterator.hasNext()) {
        const message =
          "`NoSuchElementException`: this iterator has no members left. Each `next()` takes a member, so two calls need two `hasNext()` checks.";
        throw new Problem(call.span, message);
      }
      const member = iterator.next();
      machine.recorder.emit({ kind: "advance", iterator: idOf(receiver), member }, call.span);
      return int(member);
    },
  },
];

function generator(name: GeneratorName): BuiltIn {
  const run = ({ machine: { heap, recorder }, call, receiver, values: [other] }: Invocation) => {
    if (other?.type !== "reference") {
      const message = `\`NullPointerException\`: the argument of ${code(name)} is \`null\`, not a set. Give it a set first.`;
      throw new Problem(call.span, message);
    }
    // The steps name the result before SetOfInt hands it over.
    const objects = { receiver: idOf(receiver), argument: other.id, result: heap.nextId };
    let size = 0;
    const onStep = (step: SetStep) => {
      const isCopied = "size" in step && step.size > size;
      if (isCopied) requireSmall(++size, call.span, outgrown(name));
      recorder.emit({ kind: "set", step, isCopied, ...objects }, call.span);
    };
    const set = heap.setAt(objects.receiver);
    return reference(heap.add(listeningTo(set, onStep, () => set[name](heap.setAt(other.id)))));
  };
  return { name, parameters: ["SetOfInt"], returns: "SetOfInt", role: "generator", run };
}

function mutator(name: "insert" | "remove"): BuiltIn {
  const run = ({ machine: { heap, recorder }, call, receiver, values }: Invocation) => {
    const set = heap.setAt(idOf(receiver));
    const onStep = (step: SetStep) => {
      requireSmall(set.size(), call.span, outgrown(name));
      recorder.emit({ kind: "set", step, receiver: idOf(receiver) }, call.span);
    };
    listeningTo(set, onStep, () => set[name](intOf(values[0])));
    return undefined;
  };
  return { name, parameters: ["int"], returns: "void", role: "mutator", run };
}

function query(
  name: string,
  parameters: BuiltIn["parameters"],
  returns: BuiltIn["returns"],
  ask: (set: SetOfInt, invocation: Invocation) => Value,
): BuiltIn {
  const run = (invocation: Invocation) => {
    const set = invocation.machine.heap.setAt(idOf(invocation.receiver));
    return reportQuery(invocation, ask(set, invocation));
  };
  return { name, parameters, returns, run };
}

function reportQuery({ machine, call, receiver, values }: Invocation, answer: Value): Value {
  machine.recorder.emit(
    { kind: "query", method: call.name, receiver: idOf(receiver), arguments: values, answer },
    call.span,
  );
  return answer;
}

function listeningTo<Result>(set: SetOfInt, onStep: (step: SetStep) => void, task: () => Result) {
  set.onStep = onStep;
  try {
    return task();
  } finally {
    set.onStep = undefined;
  }
}

/** A set that grows past the limit was small enough to begin with, so the loop is the suspect. */
function outgrown(method: string): string {
  return `This ${code(method)} goes past that. If it is in a loop, check that the loop ends.`;
}

function requireSmall(size: number, span: Span, advice = "Try a smaller one."): void {
  if (size <= PROGRAM_LIMITS.setSize) return;
  const limit = withCommas(PROGRAM_LIMITS.setSize);
  throw new Problem(span, `A set in the scratchpad holds at most ${limit} members. ${advice}`);
}
