// A lambda or an inner class gets a copy of each local variable that it uses, so none may change.
import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { ClassSymbol, LocalVariable } from "../semantics/symbols.ts";
import type { ExpressionOf } from "../semantics/tree.ts";
import type { Span } from "../source.ts";
import { classDeclaredBy, walkClass, walkWritten, type Routine } from "./bodies.ts";
import type { Variable } from "./variables.ts";

interface Use {
  variable: LocalVariable;
  span: Span;
}

/** Each place in a class that uses a local variable of some method around it. */
export function capturesOf(cls: ClassSymbol): Use[] {
  const uses: Use[] = [];
  walkClass(cls, (node) => {
    if (node.kind === "field" && node.field.captures) {
      uses.push({ variable: node.field.captures, span: node.span });
    }
  });
  return uses;
}

function capturesOfLambda({ body, captures }: ExpressionOf<"lambda">): Use[] {
  const uses: Use[] = [];
  walkWritten(body.block, (node) => {
    if (node.kind === "local" && captures.includes(node.variable)) uses.push(node);
  });
  return uses;
}

export function checkCaptures({ body }: Routine, reassigned: ReadonlySet<Variable>): Problem[] {
  const problems: Problem[] = [];
  const requireUnchanged = (uses: Use[], user: string) => {
    const use = uses.find(({ variable }) => reassigned.has(variable) && variable.role !== "hidden");
    if (use) problems.push(changedCapture(use, user));
  };
  walkWritten(body.block, (node) => {
    const inner = classDeclaredBy(node);
    if (inner) requireUnchanged(capturesOf(inner), "An inner class");
    if (node.kind === "lambda") requireUnchanged(capturesOfLambda(node), "A lambda");
    if (node.kind === "try") {
      const named = node.resources.flatMap(({ value, variable }) =>
        variable.role === "hidden" && value.kind === "local" ? [value] : [],
      );
      requireUnchanged(named, "A `try` with resources");
    }
    if (node.kind !== "assign" && node.kind !== "update") return;
    const { target } = node;
    if (target.kind !== "field" || !target.field.captures) return;
    problems.push(
      changedCapture({ variable: target.field.captures, span: target.span }, "An inner class"),
    );
  });
  return problems;
}

function changedCapture({ variable, span }: Use, user: string): Problem {
  return new Problem(
    span,
    `${user} can use a local variable only if it never changes, and ${code(variable.name)} does. Use a copy that never changes, or a field.`,
  );
}
