import type { Format, Part } from "../bytecode/concatenation.ts";
import type { Frame } from "./frame.ts";
import type { Runtime } from "./runtime.ts";
import { bytesOfString } from "./sizes.ts";
import type { JavaString, Value } from "./values.ts";

/**
 * The host keeps `a + b` as a pair of references, so text that grows by a character at a time takes
 * far more room than it is charged. Once in this many times, the parts are really copied.
 */
const COPY_EVERY = 1021;

export function concatenate(runtime: Runtime, frame: Frame): JavaString {
  const { at } = frame;
  let register = at.b;
  let length = 0;
  const texts = (at.operand as Part[]).map((part) => {
    const text =
      typeof part === "string" ? textOf(runtime.read(frame, register++), part) : part.text;
    length += text.length;
    return text;
  });
  runtime.heap.reserve(bytesOfString(length));
  const isCopied = ++runtime.concatenations % COPY_EVERY === 0;
  return runtime.heap.newString(
    isCopied ? texts.join("") : texts.reduce((left, right) => left + right),
  );
}

function textOf(value: Value, kind: Format): string {
  switch (kind) {
    case "string":
      return (value as JavaString | null)?.text ?? "null";
    case "integer":
      return (value as number | bigint).toString();
    case "char":
      return String.fromCharCode(value as number);
    case "boolean":
      return String(value === 1);
  }
}
