import { code } from "../markup.ts";
import { Problem, replacing } from "../problem.ts";
import { withoutParentheses } from "../syntax/ast.ts";
import type { Declarator, Statement, StatementOf } from "../syntax/ast.ts";
import { described, isNumeric } from "../types.ts";
import { checkCondition, requireFit, typeOf } from "./check-expression.ts";
import { constantOf } from "./constants.ts";
import { blaming } from "./facts.ts";
import { refuseMutatorResult, warnOfChangeInLoop, warnOfLostResult } from "./lints.ts";
import type { Scope } from "./scope.ts";
import { valueTypeOf } from "./value-type.ts";

/** Checks the names and types in a method. Throws the first Fault. */
export function checkBody(scope: Scope): void {
  const { parameters, body } = scope.method;
  // The interpreter draws the parameters even of a method that it can't run.
  for (const parameter of parameters) scope.facts.types.set(parameter, parameter.type);
  blaming(body, () => {
    for (const parameter of parameters) scope.declare(parameter, parameter.type);
  });
  checkStatement(body, scope);
}

/** `inBlock` says that a declaration could stand in the statement's place. */
function checkStatement(statement: Statement, scope: Scope, inBlock = false): void {
  blaming(statement, () => checkParts(statement, scope, inBlock));
}

function checkParts(statement: Statement, scope: Scope, inBlock: boolean): void {
  switch (statement.kind) {
    case "declaration": {
      checkDeclaration(statement, scope);
      return;
    }
    case "expression": {
      checkExpressionStatement(statement, scope, inBlock);
      return;
    }
    case "block": {
      scope.nested(() => {
        for (const inner of statement.statements) checkStatement(inner, scope, true);
      });
      return;
    }
    case "if":
      checkCondition(statement.condition, scope);
      checkStatement(statement.whenTrue, scope);
      if (statement.whenFalse) checkStatement(statement.whenFalse, scope);
      return;
    case "loop": {
      scope.nested(() => {
        // A fault in the header is the whole loop's, so these parts take no blame of their own.
        for (const part of statement.setup) checkParts(part, scope, false);
        if (statement.condition) checkCondition(statement.condition, scope);
        for (const part of statement.updates) checkParts(part, scope, false);
        checkLoopBody(statement.body, scope);
      });
      return;
    }
    case "for-each": {
      scope.nested(() => checkForEach(statement, scope));
      return;
    }
    case "break":
    case "continue":
      if (scope.loops > 0) return;
      throw new Problem(
        statement.span,
        `${code(statement.kind)} works only inside a loop. To leave a method, use \`return\`.`,
      );
    case "return": {
      checkReturn(statement, scope);
      return;
    }
    case "empty":
      return;
    case "unreadable":
      throw statement.problem;
  }
}

function checkDeclaration(statement: StatementOf<"declaration">, scope: Scope): void {
  const { declarators, span } = statement;
  for (const declarator of declarators) {
    const { name, type, initial } = declarator;
    const alone = declarators.length === 1;
    if (type === "var" && !alone) {
      throw new Problem(
        span,
        "`var` declares one variable at a time. Give each its own statement.",
      );
    }
    if (alone && initial && scope.has(name)) throw redeclared(declarator, statement, scope);
    if (alone && initial) refuseMutatorResult(initial, statement, scope);
    // As in Java, a variable is in sight in its own initial value, unless that gives its type.
    scope.declare(declarator, type === "var" ? inferredType(declarator, scope) : type);
    if (type !== "var" && initial) requireFit(initial, type, `${code(name)} is`, scope);
    const constant =
      declarator.final && type !== "Integer" && initial && constantOf(initial, scope.facts);
    if (constant) scope.facts.constants.set(declarator, constant);
  }
}

function redeclared({ name, span }: Declarator, statement: Statement, scope: Scope): Problem {
  const quickFix = replacing(
    { from: statement.span.from, to: span.from },
    "",
    `Assign to ${code(name)} instead`,
  );
  return scope.redeclaration(name, span, quickFix);
}

function inferredType({ name, span, initial }: Declarator, scope: Scope) {
  const type = initial && valueTypeOf(initial, scope);
  if (type && type !== "null") return type;
  const reason = type ? "`null` has no type" : `${code(name)} is given none`;
  throw new Problem(
    span,
    `\`var\` takes its type from the first value, and ${reason}. Write the type instead of \`var\`.`,
  );
}

function checkExpressionStatement(
  statement: StatementOf<"expression">,
  scope: Scope,
  inBlock: boolean,
): void {
  const { expression } = statement;
  if (expression.kind === "assignment" && !expression.operator) {
    refuseMutatorResult(expression.value, statement, scope);
  }
  if (["call", "assignment", "update", "new-set"].includes(expression.kind)) {
    typeOf(expression, scope);
    if (expression.kind !== "call") return;
    warnOfLostResult(expression, scope, inBlock);
    warnOfChangeInLoop(expression, scope);
    return;
  }

  const inner = withoutParentheses(expression);
  if (inner.kind === "binary" && inner.operator === "==" && inner.left.kind === "name") {
    const quickFix = replacing(
      { from: inner.left.span.to, to: inner.right.span.from },
      " = ",
      "Change to `=`",
    );
    throw new Problem(
      expression.span,
      "`==` only compares. To assign, write a single `=`.",
      quickFix,
    );
  }
  // A slip inside, such as `s.size` or `s - t`, says more than the general complaint.
  typeOf(expression, scope);
  throw new Problem(
    expression.span,
    "This is a value, not a statement: nothing is done with it. Assign it to a variable, or print it.",
  );
}

function checkLoopBody(body: Statement, scope: Scope): void {
  scope.loops++;
  checkStatement(body, scope);
  scope.loops--;
}

function checkForEach({ variable, set, body }: StatementOf<"for-each">, scope: Scope): void {
  const walked = valueTypeOf(set, scope);
  if (walked !== "SetOfInt") {
    const message = `A for-each loop walks through a set, and this is ${described(walked)}. Put a \`SetOfInt\` after the colon.`;
    throw new Problem(set.span, message);
  }
  const type = variable.type === "var" ? "Integer" : variable.type;
  if (!isNumeric(type)) {
    const message = `The members of a set are whole numbers, so declare ${code(variable.name)} as an \`int\`, not ${described(type)}.`;
    throw new Problem(variable.span, message);
  }
  scope.declare(variable, type);
  scope.walked.push(withoutParentheses(set));
  checkLoopBody(body, scope);
  scope.walked.pop();
}

function checkReturn({ value, span }: StatementOf<"return">, scope: Scope): void {
  const { name, returns } = scope.method;
  if (returns === "void") {
    if (!value) return;
    throw new Problem(
      span,
      `${code(name)} is \`void\`, so it can't return a value. Remove the value, or give the method a return type.`,
    );
  }
  if (!value)
    throw new Problem(
      span,
      `${code(name)} must return ${described(returns)}. Put one after \`return\`.`,
    );
  requireFit(value, returns, `${code(name)} returns`, scope);
}
