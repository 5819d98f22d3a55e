import type { NativeContext, Natives, StackTraceElement } from "../native.ts";
import type { HostState, JavaObject, Value } from "../values.ts";

const BYTES_FOR_A_CALL = 16;

class RecordedStack implements HostState {
  readonly calls: StackTraceElement[];
  readonly bytes: number;

  constructor(calls: StackTraceElement[]) {
    this.calls = calls;
    this.bytes = calls.length * BYTES_FOR_A_CALL;
  }
}

/** The calls that were in progress when the exception was made, innermost first. */
export function stackOf({ host }: JavaObject): StackTraceElement[] {
  return host instanceof RecordedStack ? host.calls : [];
}

export const THROWABLE: Natives[string] = {
  fillInStackTrace(context, self: JavaObject) {
    const stack = new RecordedStack(context.stackTrace(self));
    context.setHost(self, stack, stack.bytes);
    return self;
  },

  recordedStack(context, self: JavaObject) {
    const elements = stackOf(self).map((call) => newElement(context, call));
    return context.arrayOf(context.classNamed("java.lang.StackTraceElement[]"), elements);
  },
};

function newElement(context: NativeContext, call: StackTraceElement): Value {
  const element = context.newObject(context.classNamed("java.lang.StackTraceElement"));
  for (const name of ["className", "methodName", "fileName"] as const) {
    context.setField(element, name, context.intern(call[name]));
  }
  context.setField(element, "line", call.line);
  return element;
}
