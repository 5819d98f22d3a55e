import { known } from "../problem.ts";
import { isSubtype, remembered } from "./classes.ts";
import { initialize } from "./initialization.ts";
import type { NativeContext } from "./native.ts";
import { Stop } from "./outcome.ts";
import type { Runtime } from "./runtime.ts";
import { stackTraceOf } from "./stack-trace.ts";
import type { JavaObject, Reference, RuntimeClass, Value } from "./values.ts";

export type Print = NativeContext["print"];

export function newContext(runtime: Runtime, print: Print | undefined): NativeContext {
  const { classes, heap, input } = runtime;
  const classObjects = new Map<RuntimeClass, JavaObject>();
  const classesOfObjects = new Map<JavaObject, RuntimeClass>();
  const newClassObject = (type: RuntimeClass) => {
    const object = heap.newObject(classes.named("java.lang.Class"));
    runtime.constants.add(object);
    classesOfObjects.set(object, type);
    return object;
  };

  return {
    files: runtime.program.files,
    get tracer() {
      return heap.tracer;
    },

    classNamed: (name) => classes.named(name),
    arrayClassOf: (element) => classes.arrayOf(element),
    isSubtype,
    initialize: (type) => initialize(runtime, type, known(runtime.stack.frame).at),
    classObjectOf: (type) => remembered(classObjects, type, () => newClassObject(type)),
    classOfClassObject: (object) => known(classesOfObjects.get(object)),

    newString: (text) => heap.newString(text),
    intern: (text) => heap.intern(text),
    newObject: (type) => heap.newObject(type),
    newArray: (type, length) => heap.newArray(type, [length]),
    arrayOf: (type, elements) => heap.arrayOf(type, elements),
    clone: (original) => heap.clone(original),
    reserve: (bytes) => heap.reserve(bytes),
    setHost(object, state, addedBytes = 0) {
      heap.charge(addedBytes);
      object.host = state;
      heap.tracer?.changedHost(object);
    },

    getField: (object, name) => object.fields[slotNamed(object, name)] as Value,
    setField: (object, name, value) => heap.write(object, slotNamed(object, name), value),
    setElement: (array, index, value) => heap.write(array, index, value),
    copyElements(from, start, to, at, count) {
      runtime.instructions += count;
      heap.copy(from, start, to, at, count);
    },
    identityHash: identityHasher(),

    print(text, stream) {
      if (runtime.uncaught && stream === "err") {
        runtime.uncaught.trace += text;
        return;
      }
      print?.(text, stream);
      heap.tracer?.printed(text, stream);
    },
    readLine() {
      if (!input.isReady()) throw new Stop({ kind: "needs-input" });
      return input.readLine();
    },
    exit(status) {
      throw new Stop({ kind: "exited", status });
    },
    stackTrace: (throwable) => stackTraceOf(runtime.stack, throwable),
    spend(instructions) {
      runtime.instructions += instructions;
    },
  };
}

function slotNamed({ type }: JavaObject, name: string): number {
  const slot = type.fields.findIndex((field) => field.name === name);
  if (slot < 0) throw new Error(`${type.name} has no field called ${name}.`);
  return slot;
}

/** The hashes look random, but are the same in every run. They come from Marsaglia's xorshift. */
function identityHasher(): (object: Reference) => number {
  const hashes = new WeakMap<Reference, number>();
  let state = 0x2545f491;
  return (object) => {
    let hash = hashes.get(object);
    if (hash === undefined) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      hashes.set(object, (hash = state >>> 1));
    }
    return hash;
  };
}
