import { attempt, Problem, unsupported } from "../problem.ts";
import type { Declarator, Expression, Statement, StatementOf } from "./ast.ts";
import { leftOut, refuseChildren } from "./left-out.ts";
import { readExpression } from "./read-expression.ts";
import { hasModifier, readVariable } from "./read-type.ts";
import { syntaxProblem, unclosedBlock } from "./syntax-errors.ts";
import { child, childNamed, firstError, withoutPunctuation, type Node } from "./tree.ts";

const HAS_A_BODY = /^(?:If|While|Do|For|EnhancedFor)Statement$/;

/** Reads a list of statements, as far as the first that can't be read. */
export function readStatements(nodes: Node[]): Statement[] {
  const statements: Statement[] = [];
  for (const node of nodes) {
    const statement = readStatement(node);
    statements.push(statement);
    if (statement.kind === "unreadable") break;
  }
  return statements;
}

export function readBlock(node: Node): StatementOf<"block"> {
  const { span, source } = node;
  const inside = node.children.slice(1);
  const last = inside.at(-1);
  const closed = last?.name === "}";
  // The grammar marks a missing brace with an empty error.
  const statements = readStatements(closed || last?.text === "" ? inside.slice(0, -1) : inside);
  if (!closed) {
    const problem = unclosedBlock(child(node, 0).span);
    statements.push({ kind: "unreadable", span: source.span(span.to, span.to), problem });
  }
  return { kind: "block", span, statements, end: source.lastCharacter(span) };
}

export function fieldProblem({ span }: Node): Problem {
  const advice =
    "Declare the variable among the statements, and pass it to the methods that need it.";
  return unsupported(span, "fields (variables of a class, `static` or not)", advice);
}

function readStatement(node: Node): Statement {
  const statement = attempt(() => {
    const error = firstError(node);
    if (error && !errorsAreNested(node)) throw syntaxProblem(error, node);
    return readSoundStatement(node);
  });
  if (!(statement instanceof Problem)) return statement;
  return { kind: "unreadable", span: node.span, problem: statement };
}

/** A slip in the body of a loop or an `if` is the fault of a statement further in. */
function errorsAreNested(node: Node): boolean {
  if (node.name === "Block") return childNamed(node, "{") === node.children[0];
  const isStatement = ({ name }: Node) => /(?:Statement|Declaration|^Block)$/.test(name);
  return (
    HAS_A_BODY.test(node.name) &&
    node.children.every((part) => (isStatement(part) && part.text !== "") || !firstError(part))
  );
}

function readSoundStatement(node: Node): Statement {
  const { span } = node;
  switch (node.name) {
    case ";":
      return { kind: "empty", span };
    case "Block":
      return readBlock(node);
    case "LocalVariableDeclaration":
      return { kind: "declaration", span, declarators: readDeclarators(node) };
    case "ExpressionStatement":
      return { kind: "expression", span, expression: readExpression(child(node, 0)) };
    case "IfStatement":
      return {
        kind: "if",
        span,
        condition: readCondition(node),
        whenTrue: readBody(child(node, 2)),
        ...(childNamed(node, "else") && { whenFalse: readBody(child(node, 4)) }),
      };
    case "WhileStatement":
    case "DoStatement":
      return readWhile(node);
    case "ForStatement":
      return readFor(node);
    case "EnhancedForStatement": {
      const spec = child(node, "ForSpec");
      const [variable, set] = [readVariable(spec), readExpression(child(spec, -2))];
      return { kind: "for-each", variable, set, ...loopParts(node, 0, 2) };
    }
    case "BreakStatement":
    case "ContinueStatement":
      refuseChildren(node, "Label");
      return { kind: node.name === "BreakStatement" ? "break" : "continue", span };
    case "ReturnStatement": {
      const [, value] = withoutPunctuation(node.children);
      return { kind: "return", span, ...(value && { value: readExpression(value) }) };
    }
    default:
      throw leftOut(node);
  }
}

function readDeclarators(node: Node): Declarator[] {
  const modifiers = ["static", "public", "private", "protected"];
  if (modifiers.some((modifier) => hasModifier(node, modifier))) throw fieldProblem(node);
  return node.children
    .filter(({ name }) => name === "VariableDeclarator")
    .map((holder) => ({
      ...readVariable(node, holder),
      ...(childNamed(holder, "AssignOp") && { initial: readExpression(child(holder, -1)) }),
    }));
}

function readCondition(node: Node): Expression {
  return readExpression(child(child(node, "ParenthesizedExpression"), 1));
}

function readBody(node: Node): Statement {
  const body = readStatement(node);
  if (body.kind !== "declaration") return body;
  const message =
    "A declaration can't be the whole body of an `if` or a loop. Put braces round it.";
  return { kind: "unreadable", span: body.span, problem: new Problem(body.span, message) };
}

/** The header is the keyword at `keywordIndex` and the parentheses after it. */
function loopParts(node: Node, keywordIndex: number, bodyIndex: number) {
  const { span, source } = node;
  const header = source.span(
    child(node, keywordIndex).span.from,
    child(node, keywordIndex + 1).span.to,
  );
  return { span, header, body: readBody(child(node, bodyIndex)), end: source.lastCharacter(span) };
}

function readWhile(node: Node): Statement {
  const keyword = node.name === "DoStatement" ? "do" : "while";
  const condition = readCondition(node);
  const parts = keyword === "do" ? loopParts(node, 2, 1) : loopParts(node, 0, 2);
  return { kind: "loop", keyword, setup: [], condition, updates: [], ...parts };
}

function readFor(node: Node): Statement {
  const sections: Node[][] = [[]];
  for (const part of child(node, "ForSpec").children) {
    sections.at(-1)?.push(part);
    // A declaration brings its own semicolon.
    if (part.name === ";" || part.name === "LocalVariableDeclaration") sections.push([]);
  }
  const [setup = [], [condition] = [], updates = []] = sections.map(withoutPunctuation);
  const asStatement = (part: Node): Statement =>
    part.name === "LocalVariableDeclaration"
      ? readSoundStatement(part)
      : { kind: "expression", span: part.span, expression: readExpression(part) };
  return {
    kind: "loop",
    keyword: "for",
    setup: setup.map(asStatement),
    ...(condition && { condition: readExpression(condition) }),
    updates: updates.map(asStatement),
    ...loopParts(node, 0, 2),
  };
}
