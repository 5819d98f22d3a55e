// A class is initialized when an instruction first needs it. That instruction then runs again.
import { methodOf } from "../bytecode/calls.ts";
import type { Instruction } from "../bytecode/code.ts";
import { compileInitializing } from "../bytecode/stubs.ts";
import { known } from "../problem.ts";
import { isSubtype } from "./classes.ts";
import { constructAndThrow, unwind } from "./exceptions.ts";
import { JavaException } from "./native.ts";
import type { Runtime } from "./runtime.ts";
import type { JavaObject, RuntimeClass } from "./values.ts";

/** Whether the instruction can use the class now. If not, its initializer has been started. */
export function initialize(runtime: Runtime, type: RuntimeClass, user: Instruction): boolean {
  const { stack, methods, linkedEarly } = runtime;
  if (type.state === "failed")
    throw new JavaException(
      "java.lang.NoClassDefFoundError",
      `Could not initialize class ${type.name}`,
    );
  if (type.state !== "loaded") {
    linkedEarly.get(type)?.add(user);
    return true;
  }
  type.state = "initializing";
  linkedEarly.set(type, new Set());
  const stub = methods.stub(known(stack.frame).method.symbol, () =>
    compileInitializing(known(type.symbol)),
  );
  stack.pushStub(stub, []);
  return false;
}

export function endInitializing(runtime: Runtime, type: RuntimeClass): void {
  type.state = "initialized";
  runtime.linkedEarly.delete(type);
  runtime.stack.frame = runtime.stack.frame?.caller;
}

export function failInitializing(
  runtime: Runtime,
  type: RuntimeClass,
  exception: JavaObject,
): void {
  const { classes, program } = runtime;
  // The library's can fail only for want of stack or heap, and a JVM would have had them ready.
  giveUp(runtime, type, type.symbol?.isLibrary ? "loaded" : "failed");
  const wrapper = program.libraryClass("java.lang.ExceptionInInitializerError");
  if (isSubtype(exception.type, classes.named("java.lang.Error"))) unwind(runtime, exception);
  else constructAndThrow(runtime, methodOf(wrapper, "<init>(Throwable)"), exception);
}

/** A call that is dropped may leave classes half initialized. Each starts again when it is next used. */
export function abandonInitializing(runtime: Runtime): void {
  for (const type of runtime.linkedEarly.keys()) giveUp(runtime, type, "loaded");
}

function giveUp({ linkedEarly }: Runtime, type: RuntimeClass, state: "loaded" | "failed"): void {
  type.state = state;
  for (const instruction of linkedEarly.get(type) ?? []) instruction.link = undefined;
  linkedEarly.delete(type);
}
