// Every later pass recurses on the tree, so its depth is limited here.
import { JAVA_LIMITS } from "../limits.ts";
import { Unsupported } from "../problem.ts";
import type { Span } from "../source.ts";
import type { SourceText } from "./source-text.ts";

/** The nodes that are a level of nesting. An `if` and its block are two. */
const LEVEL =
  /_(?:expression|statement|invocation|access|reference|initializer|annotation)$|^(?:(?:switch_)?block|annotation|(?:class|interface|enum|annotation_type)_body|generic_type|scoped_\w+)$/;
const isLevel = new Map<string, boolean>();

export function tooDeep(span: Span): Unsupported {
  return new Unsupported(
    span,
    `Code that is nested or chained more than ${JAVA_LIMITS.nesting} levels deep`,
  );
}

/** A first check, which spares the parser the worst. */
export function refuseDeepBrackets(shape: string, source: SourceText): void {
  let depth = 0;
  for (const { 0: bracket, index } of shape.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth > JAVA_LIMITS.nesting) throw tooDeep(source.span(index, index + 1));
  }
}

export function addsLevel(type: string): boolean {
  if (!isLevel.has(type)) isLevel.set(type, LEVEL.test(type));
  return isLevel.get(type) === true;
}
