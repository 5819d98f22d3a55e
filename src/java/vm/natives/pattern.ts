import { type NativeContext, type Natives } from "../native.ts";
import type { JavaString, Value } from "../values.ts";
import { newStringArray } from "./arrays.ts";
import { compileRegex } from "./regex/compile-regex.ts";
import { RegexError } from "./regex/cursor.ts";
import { slice } from "./string.ts";

/** In the order of the constants in `Pattern.java`. */
const ANCHORS = ["none", "start", "both"] as const;

export const PATTERN: Natives[string] = {
  errorIn(context, { text }: JavaString, flags: number) {
    try {
      compileRegex(text, flags);
      return null;
    } catch (error) {
      if (!(error instanceof RegexError)) throw error;
      return newStringArray(context, [error.message, String(error.index)]);
    }
  },

  groupCount: (_, { text }: JavaString, flags: number) => compileRegex(text, flags).groupCount,

  groupNamed: (_, { text }: JavaString, flags: number, name: JavaString) =>
    compileRegex(text, flags).groupNames.get(name.text) ?? -1,

  search(
    context,
    regex: JavaString,
    flags: number,
    input: JavaString,
    start: number,
    anchor: number,
  ) {
    const bounds = compileRegex(regex.text, flags).search(input.text, start, ANCHORS[anchor]);
    context.spend((bounds?.[1] ?? input.text.length) - start);
    return bounds ? context.arrayOf(context.classNamed("int[]"), new Int32Array(bounds)) : null;
  },

  split(context, regex: JavaString, flags: number, input: JavaString, limit: number) {
    context.spend(input.text.length);
    const parts = split(
      context,
      input,
      compileRegex(regex.text, flags).matchesIn(input.text),
      limit,
    );
    return context.arrayOf<Value[]>(context.classNamed("java.lang.String[]"), parts);
  },
};

function split(
  context: NativeContext,
  input: JavaString,
  separators: Iterable<[number, number]>,
  limit: number,
): JavaString[] {
  const parts: JavaString[] = [];
  let position = 0;
  for (const [start, end] of separators) {
    if (parts.length + 1 === limit) break;
    if (end === 0) continue;
    parts.push(slice(context, input, position, start));
    position = end;
  }
  if (parts.length === 0) return [input];
  parts.push(slice(context, input, position, input.text.length));
  while (limit === 0 && parts.at(-1)?.text === "") parts.pop();
  return parts;
}
