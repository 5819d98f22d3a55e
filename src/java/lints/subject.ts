import type { Routine } from "../flow/bodies.ts";
import type { QuickFix } from "../problem.ts";
import type { Node } from "../semantics/walk.ts";
import type { Span } from "../source.ts";

/** One body of the reader's, as a lint sees it. */
export interface Subject extends Routine {
  /** Everything in the body, each node before those inside it. */
  nodes: Node[];
  textOf: (node: { span: Span }) => string;
  warn: (span: Span, message: string, quickFix?: QuickFix) => void;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}
