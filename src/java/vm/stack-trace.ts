import { fileNameOf } from "../source.ts";
import type { CallStack } from "./call-stack.ts";
import type { Frame } from "./frame.ts";
import { lambdaNameOf } from "./lambda-names.ts";
import type { StackTraceElement } from "./native.ts";
import type { JavaObject } from "./values.ts";

const LONGEST_TRACE = 1024;

export function stackTraceOf(stack: CallStack, throwable?: JavaObject): StackTraceElement[] {
  const isMaking = (frame: Frame) =>
    ["<init>", "fillInStackTrace"].includes(frame.method.symbol.name) &&
    stack.thisOf(frame) === throwable;
  let frame = stack.frame;
  while (
    throwable &&
    frame &&
    (frame.method.symbol.isNative ? frame === stack.frame : isMaking(frame))
  )
    frame = frame.caller;

  const elements: StackTraceElement[] = [];
  for (; frame && elements.length < LONGEST_TRACE; frame = frame.caller) {
    const { method, at } = frame;
    const { symbol, lambda } = method;
    if (method.isHidden || at.site.line === undefined) continue;
    elements.push({
      className: symbol.owner.binaryName,
      methodName: lambda ? lambdaNameOf(lambda, symbol) : symbol.name,
      fileName: fileNameOf(symbol.owner.file),
      line: at.site.line,
      isLibrary: symbol.owner.isLibrary,
    });
    // On a JVM, the instance initializer is a part of the constructor.
    if (!lambda && symbol === symbol.owner.instanceInitializer && frame.caller)
      frame = frame.caller;
  }
  return elements;
}
