// The instructions that allocate, throw or report. They are kept out of the interpreter's loop, which
// the JavaScript engine compiles better for being small.
import type { LambdaSite } from "../bytecode/expressions.ts";
import { Op } from "../bytecode/opcodes.ts";
import type { ErasedType, FieldSymbol } from "../semantics/symbols.ts";
import type { BoxCache } from "./boxes.ts";
import { callNative } from "./call-native.ts";
import { concatenate } from "./concatenate.ts";
import { unwind } from "./exceptions.ts";
import { checkElement, notNull } from "./faults.ts";
import type { Frame } from "./frame.ts";
import { endInitializing, failInitializing, initialize } from "./initialization.ts";
import { linkOrThrow } from "./link.ts";
import type { NativeContext } from "./native.ts";
import { stackOf } from "./natives/throwable.ts";
import type { Outcome } from "./outcome.ts";
import { report } from "./report.ts";
import type { Runtime } from "./runtime.ts";
import { JavaObject } from "./values.ts";
import type { JavaArray, RuntimeClass, Value } from "./values.ts";

/** Deals with the instruction at which the interpreter's loop stopped. */
export function execute(
  runtime: Runtime,
  context: NativeContext,
  frame: Frame,
): Outcome | undefined {
  const { heap, classes, boxes } = runtime;
  const { at } = frame;
  const { a, b, c } = at;
  switch (at.opcode) {
    case Op.Report:
      report(runtime, frame);
      break;
    case Op.Native: {
      const result = callNative(runtime, context, frame);
      // It may have started a class's initializer.
      if (runtime.stack.frame !== frame) return undefined;
      runtime.write(frame, a, result);
      break;
    }
    case Op.Concatenate:
      runtime.write(frame, a, concatenate(runtime, frame));
      break;
    case Op.New: {
      const type = typeOf(runtime, frame);
      if (!initialize(runtime, type, at)) return undefined;
      // A string gets its text from its constructor.
      if (type !== classes.string) at.link = type;
      runtime.write(frame, a, at.link ? heap.newObject(type) : heap.newString(""));
      break;
    }
    case Op.NewArray: {
      const array = heap.newArray(
        typeOf(runtime, frame),
        runtime.readMany(frame, b, c) as number[],
      );
      runtime.write(frame, a, array);
      break;
    }
    case Op.NewLambda:
      runtime.write(frame, a, newLambda(runtime, frame));
      break;
    case Op.Box:
    case Op.BoxWide: {
      const cache = (at.link ??= boxes.cacheOf(typeOf(runtime, frame))) as BoxCache;
      runtime.write(frame, a, boxes.box(cache, runtime.read(frame, b) as number | bigint));
      break;
    }
    case Op.ClassObject:
      runtime.write(frame, a, context.classObjectOf(typeOf(runtime, frame)));
      break;

    case Op.WatchedSetField:
      heap.write(notNull(runtime.read(frame, b), at) as JavaObject, c, runtime.read(frame, a));
      break;
    case Op.WatchedSetStatic: {
      const owner = classes.of((at.operand as FieldSymbol).owner.type);
      if (!initialize(runtime, owner, at)) return undefined;
      heap.write(owner, c, runtime.read(frame, a));
      break;
    }
    case Op.WatchedStore: {
      const array = notNull(runtime.read(frame, b), at) as JavaArray;
      const [index, value] = [runtime.read(frame, c) as number, runtime.read(frame, a)];
      checkElement(array, index, value);
      heap.write(array, index, value);
      break;
    }

    case Op.Initialize:
      if (!initialize(runtime, typeOf(runtime, frame), at)) return undefined;
      break;
    case Op.Uncaught: {
      const exception = runtime.read(frame, a) as JavaObject;
      runtime.uncaught = { exception, trace: 'Exception in thread "main" ' };
      break;
    }
    default:
      return divert(runtime, frame);
  }
  frame.at = at.next;
  runtime.instructions++;
  return undefined;
}

/** The instructions that do not simply go on to the next. */
function divert(runtime: Runtime, frame: Frame): Outcome | undefined {
  const { at, method } = frame;
  const value = runtime.read(frame, at.a);
  switch (at.opcode) {
    case Op.Fail:
      return {
        kind: "error",
        message: at.operand as string,
        path: method.symbol.owner.file.path,
        span: at.site.span,
      };
    case Op.Halt:
      return outcomeOf(runtime, at.b === 1 ? value : undefined);
    case Op.Throw:
      unwind(runtime, notNull(value, at) as JavaObject, at.b === 1);
      break;
    case Op.EndInitializing:
      endInitializing(runtime, typeOf(runtime, frame));
      break;
    case Op.FailInitializing:
      failInitializing(runtime, typeOf(runtime, frame), value as JavaObject);
      break;
    default:
      linkOrThrow(runtime, frame);
  }
  return undefined;
}

function outcomeOf({ uncaught }: Runtime, value: Value | undefined): Outcome {
  if (!uncaught) return { kind: "returned", value };
  return { kind: "threw", ...uncaught, stack: stackOf(uncaught.exception) };
}

function typeOf({ classes }: Runtime, { at }: Frame): RuntimeClass {
  return (at.seen ??= classes.of(at.operand as ErasedType)) as RuntimeClass;
}

/** As on a JVM, a lambda that captures nothing is always the same object. */
function newLambda(runtime: Runtime, frame: Frame): JavaObject {
  const { classes, methods, heap } = runtime;
  const { at } = frame;
  if (at.link instanceof JavaObject) return at.link;
  const site = at.operand as LambdaSite;
  at.seen ??= classes.newLambdaClass(site.lambda.of, methods.ofLambda(site), at.c);
  const object = heap.newObject(at.seen as RuntimeClass, runtime.readMany(frame, at.b, at.c));
  if (at.c === 0) runtime.constants.add((at.link = object));
  return object;
}
