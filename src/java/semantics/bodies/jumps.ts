import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Jump, Scope } from "../scope.ts";
import type { JumpTarget, Statement } from "../tree.ts";
import { childrenOf, type Node } from "../walk.ts";

/** What the code is inside, from the inside out, as far as its method or lambda. */
export function jumpsAround(scope: Scope): Jump[] {
  const scopes = scope.outward();
  return scopes
    .slice(
      0,
      scopes.findIndex(({ level }) => level.routine),
    )
    .flatMap(({ level }) => level.jump ?? []);
}

export function checkJump(
  { kind, label, span }: ast.StatementOf<"break" | "continue">,
  scope: Scope,
): Statement {
  for (const jump of jumpsAround(scope)) {
    if (jump.kind === "switch-value")
      throw new Problem(
        span,
        `${code(kind)} cannot leave a \`switch\` that gives a value. Use \`yield\`.`,
      );
    if (jump.kind === "label") {
      if (jump.target.label !== label?.text) continue;
      const target = kind === "break" ? jump.target : jump.loop;
      if (!target) throw new Problem(span, "`continue` needs the label of a loop.");
      return { kind, target, span };
    }
    if (!label && (jump.kind === "loop" || kind === "break"))
      return { kind, target: jump.target, span };
  }
  if (label)
    throw new Problem(span, `No statement around this one has the label ${code(label.text)}.`);
  throw new Problem(
    span,
    `${code(kind)} works only inside a loop${kind === "break" ? " or a `switch`" : ""}. To leave a method, use \`return\`.`,
  );
}

export function checkYield(value: ast.Expression, scope: Scope): Statement {
  const jump = jumpsAround(scope).find((each) => each.kind === "switch-value");
  if (!jump)
    throw new Problem(value.span, "`yield` works only inside a `switch` that gives a value.");
  return jump.checkYield(value, scope);
}

export function breaksTo(target: JumpTarget, node: Node): boolean {
  return (
    (node.kind === "break" && node.target === target) ||
    childrenOf(node).some((child) => breaksTo(target, child))
  );
}

/** Whether a statement plainly never reaches its end. It decides only where a pattern's variable is in scope. */
export function alwaysJumps(statement: Statement | undefined): boolean {
  switch (statement?.kind) {
    case "block":
      return alwaysJumps(statement.statements.at(-1));
    case "if":
      return alwaysJumps(statement.then) && alwaysJumps(statement.otherwise);
    case "try":
      return (
        alwaysJumps(statement.finally) ||
        [statement, ...statement.catches].every(({ body }) => alwaysJumps(body))
      );
    default:
      return ["return", "throw", "break", "continue", "yield"].includes(statement?.kind ?? "");
  }
}
