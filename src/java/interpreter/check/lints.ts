import { code } from "../markup.ts";
import { diagnostic, inserting, known, Problem, replacing, type QuickFix } from "../problem.ts";
import { withoutParentheses } from "../syntax/ast.ts";
import type { Call, Expression, Method, Operation, Statement } from "../syntax/ast.ts";
import type { Scope } from "./scope.ts";

// The mix-ups of generators, mutators and references that the lessons are about.

/** `s.minus(t);` is legal Java that does nothing. */
export function warnOfLostResult(call: Call, scope: Scope, canDeclare: boolean): void {
  const warn = (message: string, quickFix?: QuickFix) =>
    scope.facts.warnings.push(diagnostic("warning", call.span, message, quickFix));
  if (roleOf(call, scope) === "mutator") {
    const receiver = withoutParentheses(known(call.target));
    if (receiver.kind !== "call" || roleOf(receiver, scope) !== "generator") return;
    warn(
      `${code(call.name)} changes only the new set that ${code(receiver.name)} made, and that set is thrown away. Keep it in a variable first.`,
    );
    return;
  }
  const { method } = known(scope.facts.targets.get(call));
  if ("body" in method) noteDroppedResult(call, method, scope, canDeclare);
  if (roleOf(call, scope) !== "generator") return;

  const type = method.returns;
  const root = startOfChain(call, scope);
  const variable = root.kind === "name" ? scope.resolve(root) : undefined;
  const lost = `${code(call.name)} returns a new ${type === "String" ? code(type) : "set"} and leaves ${variable ? code(variable.name) : "the old one"} as it was. This line throws the result away.`;
  if (variable && !variable.final) {
    const isParameter = scope.method.parameters.some((parameter) => parameter === variable);
    const advice = isParameter
      ? "Assign it, and return it if the caller needs it."
      : "Assign it to keep it.";
    warn(`${lost} ${advice}`, keepIn(variable.name, call));
    return;
  }
  const advice = `${variable ? `${code(variable.name)} is \`final\`, so keep` : "Keep"} it in a new variable.`;
  warn(`${lost} ${advice}`, canDeclare ? keepIn(`${type} ${unusedName(scope)}`, call) : undefined);
}

/** `f(s, t);` can be judged only once `f` has been checked, so its warning waits. */
function noteDroppedResult(call: Call, method: Method, scope: Scope, canDeclare: boolean): void {
  if (method.returns !== "SetOfInt") return;
  const firstSet = call.arguments[method.parameters.findIndex(({ type }) => type === "SetOfInt")];
  const root = firstSet && startOfChain(firstSet, scope);
  const variable = root?.kind === "name" ? scope.resolve(root) : undefined;
  const fresh = canDeclare ? keepIn(`SetOfInt ${unusedName(scope)}`, call) : undefined;
  const quickFix = variable && !variable.final ? keepIn(variable.name, call) : fresh;
  const message = `${code(call.name)} returns a set and changes nothing that it is given. This line throws the result away. Assign it to keep it.`;
  scope.facts.droppedResults.push({
    method,
    warning: diagnostic("warning", call.span, message, quickFix),
  });
}

function keepIn(start: string, call: Call): QuickFix {
  return inserting(call.span.from, `${start} = `, `Keep the result: ${code(`${start} = …`)}`);
}

/** `for (int x : s) s.remove(x);` works on a SetOfInt, but the habit fails on a HashSet. */
export function warnOfChangeInLoop(call: Call, scope: Scope): void {
  if (roleOf(call, scope) !== "mutator") return;
  const receiver = withoutParentheses(known(call.target));
  if (receiver.kind !== "name") return;
  const { name } = receiver;
  const walked = scope.walked.findLast((set) => set.kind === "name" && set.name === name);
  if (!walked) return;
  const message = `This changes ${code(name)} while a for-each loop is walking it. Java's own collections throw \`ConcurrentModificationException\` for that. Walk a copy.`;
  const quickFix = replacing(
    walked.span,
    `${name}.union(new SetOfInt())`,
    `Walk a copy of ${code(name)}`,
  );
  scope.facts.warnings.push(diagnostic("warning", call.span, message, quickFix));
}

/** `s = s.insert(3);` and `SetOfInt t = s.insert(3);` */
export function refuseMutatorResult(value: Expression, statement: Statement, scope: Scope): void {
  if (value.kind !== "call" || !value.target || !["insert", "remove"].includes(value.name)) return;
  scope.check(value);
  if (roleOf(value, scope) !== "mutator") return;
  const quickFix = replacing(
    { from: statement.span.from, to: value.span.from },
    "",
    "Drop the assignment",
  );
  throw new Problem(
    statement.span,
    `${code(value.name)} is a mutator: it changes the set itself and returns nothing, so there is nothing to assign. Call it on its own.`,
    quickFix,
  );
}

/** The Problem of using a call that returns nothing as a value. */
export function noValueProblem(expression: Expression, scope: Scope): Problem {
  const name = expression.kind === "call" ? code(expression.name) : "This";
  const reason =
    roleOf(expression, scope) === "mutator"
      ? "is a mutator: it changes the set itself and"
      : "is `void`: it";
  return new Problem(
    expression.span,
    `${name} ${reason} returns nothing, so there is no value to use here. Call it in a statement of its own.`,
  );
}

export function warnOfIdentity(comparison: Operation, scope: Scope): void {
  const asks = comparison.operator === "==" ? "the very same object" : "different objects";
  const message = `${code(comparison.operator)} asks whether the two sides refer to ${asks}, whatever their members. To compare the members, use \`equals\`.`;
  scope.facts.warnings.push(
    diagnostic("warning", comparison.span, message, equalsFix(comparison, scope)),
  );
}

export function equalsFix({ operator, left, right, span }: Operation, scope: Scope): QuickFix {
  const receiver = left.kind === "binary" ? `(${scope.text(left)})` : scope.text(left);
  const call = `${receiver}.equals(${scope.text(withoutParentheses(right))})`;
  return replacing(span, operator === "!=" ? `!${call}` : call, "Compare with `equals`");
}

function roleOf(expression: Expression, scope: Scope): "generator" | "mutator" | undefined {
  const method =
    expression.kind === "call" ? scope.facts.targets.get(expression)?.method : undefined;
  return method && "role" in method ? method.role : undefined;
}

/** The `a` of `a.union(b).minus(c)`. */
function startOfChain(expression: Expression, scope: Scope): Expression {
  const inner = withoutParentheses(expression);
  if (inner.kind !== "call" || roleOf(inner, scope) !== "generator") return inner;
  return startOfChain(known(inner.target), scope);
}

function unusedName({ source }: Scope): string {
  const used = new Set(source.masked.match(/\bresult\d*/g));
  let name = "result";
  for (let number = 2; used.has(name); number++) name = `result${number}`;
  return name;
}
