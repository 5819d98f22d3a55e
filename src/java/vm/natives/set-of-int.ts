// SetOfInt.java runs on the engine's own class, so a change to the engine shows in every scratchpad.
import type { JavaIterator } from "../../../engine/iterator.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { GeneratorName, SetStep } from "../../../engine/sets/steps.ts";
import { JAVA_LIMITS } from "../../limits.ts";
import { JavaException, type NativeContext, type Natives } from "../native.ts";
import { JavaObject, type HostState, type JavaArray, type Value } from "../values.ts";

const BYTES_PER_MEMBER = 8;

class SetState implements HostState {
  readonly set: SetOfInt;

  constructor(set: SetOfInt) {
    this.set = set;
  }

  get bytes(): number {
    return this.set.size() * BYTES_PER_MEMBER;
  }
}

interface IteratorState extends HostState {
  members: JavaIterator<number>;
}

/** The engine's set behind an object, if it is a SetOfInt. */
export function engineSetOf(value: Value): SetOfInt | undefined {
  return value instanceof JavaObject && value.host instanceof SetState ? value.host.set : undefined;
}

const setOf = (self: JavaObject) => (self.host as SetState).set;
const membersOf = (self: JavaObject) => (self.host as IteratorState).members;

function wrap(context: NativeContext, set: SetOfInt): JavaObject {
  const object = context.newObject(context.classNamed("SetOfInt"));
  const state = new SetState(set);
  context.setHost(object, state, state.bytes);
  context.spend(set.size());
  return object;
}

/** Does a task, and gives the steps that the set reported, if a tracer wants them. */
function listen<Result>({ tracer }: NativeContext, set: SetOfInt, task: () => Result) {
  const steps: SetStep[] = [];
  const keep = (step: SetStep) => {
    if (steps.length <= JAVA_LIMITS.recordedSteps) steps.push(step);
  };
  set.onStep = tracer && keep;
  const result = task();
  set.onStep = undefined;
  return { steps, result };
}

function generator(name: GeneratorName) {
  return (context: NativeContext, receiver: JavaObject, argument: JavaObject | null) => {
    if (argument === null)
      throw new JavaException("java.lang.NullPointerException", `the argument of ${name} is null`);
    const set = setOf(receiver);
    context.spend(set.size() + setOf(argument).size());
    const { steps, result: made } = listen(context, set, () => set[name](setOf(argument)));
    const result = wrap(context, made);
    context.tracer?.operatedOnSet({ steps, receiver, argument, result });
    return result;
  };
}

function mutator(name: "insert" | "remove") {
  return (context: NativeContext, receiver: JavaObject, member: number) => {
    const state = receiver.host as SetState;
    const before = state.bytes;
    const { steps } = listen(context, state.set, () => state.set[name](member));
    context.setHost(receiver, state, state.bytes - before);
    context.tracer?.operatedOnSet({ steps, receiver });
  };
}

export const setOfIntNatives: Natives = {
  SetOfInt: {
    makeEmpty: (context, self: JavaObject) => context.setHost(self, new SetState(new SetOfInt())),
    of: (context, values: JavaArray<Int32Array>) => wrap(context, SetOfInt.from(values.elements)),
    range(context, first: number, last: number) {
      if (last - first < LIMITS.rangeSize) return wrap(context, SetOfInt.range(first, last));
      const detail = `a range has at most ${LIMITS.rangeSize} members`;
      throw new JavaException("java.lang.IllegalArgumentException", detail);
    },
    union: generator("union"),
    intersection: generator("intersection"),
    minus: generator("minus"),
    insert: mutator("insert"),
    remove: mutator("remove"),
    contains: (_, self: JavaObject, value: number) => setOf(self).contains(value),
    size: (_, self: JavaObject) => setOf(self).size(),
    isEmpty: (_, self: JavaObject) => setOf(self).isEmpty(),
    equals(context, self: JavaObject, other: Value) {
      context.spend(setOf(self).size());
      return setOf(self).equals(engineSetOf(other));
    },
    hashCode(context, self: JavaObject) {
      context.spend(setOf(self).size());
      return [...setOf(self)].reduce((sum, member) => (sum + member) | 0, 0);
    },
    toString(context: NativeContext, self: JavaObject) {
      context.spend(setOf(self).size());
      return setOf(self).toString();
    },
  },
  SetOfInt$Members: {
    start(context, self: JavaObject, set: JavaObject) {
      const state: IteratorState = { bytes: 0, members: setOf(set).iterator() };
      context.setHost(self, state);
    },
    hasNext: (_, self: JavaObject) => membersOf(self).hasNext(),
    advance: (_, self: JavaObject) => membersOf(self).next(),
  },
};
