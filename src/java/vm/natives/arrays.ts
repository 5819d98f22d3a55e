// Between Java's arrays and JavaScript's values.
import type { NativeContext } from "../native.ts";
import type { JavaArray, Value } from "../values.ts";

export function newStringArray(context: NativeContext, texts: string[]): JavaArray {
  const strings: Value[] = texts.map((text) => context.newString(text));
  return context.arrayOf(context.classNamed("java.lang.String[]"), strings);
}

export function newUtf8Array(context: NativeContext, text: string): JavaArray {
  context.reserve(text.length);
  context.spend(text.length);
  const bytes = new Int8Array(new TextEncoder().encode(text));
  return context.arrayOf(context.classNamed("byte[]"), bytes);
}
