import type { Span } from "../../../java/source.ts";
import type { FoldedMethod } from "./fold.ts";
import { commentBefore, type JavaClass } from "./java-class.ts";

/** A line names the kinds of step that light it in a comment: `// step: table.hash`. */
const MARK = / \/\/ step: (.+)$/;

export function foldJavaLine(line: string): FoldedMethod["lines"][number] {
  return { text: line.replace(MARK, ""), kinds: MARK.exec(line)?.[1]?.split(" ") ?? [] };
}

/** Every method of a class, but for its constructors. */
export function foldJavaMethods({ declaration, text }: JavaClass): FoldedMethod[] {
  return declaration.members
    .filter((member) => member.kind === "method")
    .filter(({ result }) => result)
    .map(({ name, span }) => ({
      name: `${declaration.name.text}.${name.text}`,
      lines: linesOf(span, text).map(foldJavaLine),
    }));
}

/** From the doc comment to the end of the closing brace's line, without the indentation. */
function linesOf(span: Span, text: string): string[] {
  const start = span.from - commentBefore(span, text).length;
  const lineStart = text.lastIndexOf("\n", start) + 1;
  return text
    .slice(lineStart, text.indexOf("\n", span.to))
    .split("\n")
    .map((line) => line.slice(start - lineStart).trimEnd());
}
