import { signatureOf } from "../bytecode/names.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import type { Frame } from "./frame.ts";
import { OUT_OF_MEMORY } from "./heap-limit.ts";
import { JavaException } from "./native.ts";
import type { NativeContext } from "./native.ts";
import { NATIVES } from "./natives/index.ts";
import type { Runtime } from "./runtime.ts";
import type { Value } from "./values.ts";

type Result = Value | boolean | string | undefined;
type Linked = (context: NativeContext, ...values: (Value | undefined)[]) => Result;

export function callNative(runtime: Runtime, context: NativeContext, frame: Frame): Value {
  const { at, base } = frame;
  const native = (at.link ??= nativeOf(at.operand as MethodSymbol)) as Linked;
  const { registers } = runtime.stack;
  let result: Result;
  try {
    // Most take few values, and are spared the making of an array.
    if (at.c === 1) result = native(context, registers[base]);
    else if (at.c === 2) result = native(context, registers[base], registers[base + 1]);
    else result = native(context, ...runtime.readMany(frame, 0, at.c));
  } catch (error) {
    if (error instanceof TypeError && runtime.readMany(frame, 0, at.c).includes(null))
      throw new JavaException("java.lang.NullPointerException");
    // The host refuses to make a string or a bigint that is too long.
    throw error instanceof RangeError ? new JavaException(OUT_OF_MEMORY, "Java heap space") : error;
  }
  if (typeof result === "string") return runtime.heap.newString(result);
  return typeof result === "boolean" ? Number(result) : (result ?? null);
}

function nativeOf(method: MethodSymbol): unknown {
  const { owner, name } = method;
  const natives = owner.isLibrary ? NATIVES[owner.binaryName] : undefined;
  const key = [signatureOf(method), name].find((each) => natives && Object.hasOwn(natives, each));
  if (key !== undefined) return natives?.[key];
  throw new JavaException(
    "java.lang.LinkageError",
    `${owner.binaryName}.${signatureOf(method)} has no code`,
  );
}
