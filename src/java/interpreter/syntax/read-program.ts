import { code } from "../markup.ts";
import { attempt, Problem } from "../problem.ts";
import type { Span } from "../steps.ts";
import type { Method, Program, Statement } from "./ast.ts";
import { leftOut, refuseChildren } from "./left-out.ts";
import { outline } from "./outline.ts";
import { fieldProblem, readBlock, readStatements } from "./read-statement.ts";
import { hasModifier, readType, readVariable, typeNodeOf } from "./read-type.ts";
import type { Source } from "./source.ts";
import { syntaxProblem } from "./syntax-errors.ts";
import {
  child,
  childNamed,
  firstError,
  parseMethod,
  parseStatements,
  withoutPunctuation,
  type Node,
} from "./tree.ts";

export function readProgram(source: Source): Program {
  const parts = outline(source);
  const methods: Method[] = [];
  const problems: Problem[] = [];
  const unread = new Map<string, Problem>();
  let main: Method | undefined;

  for (const { name, span, inClass } of parts.methods) {
    const isMain = name === "main" && !main;
    const method = attempt(() => readMethod(parseMethod(span, source), isMain, inClass));
    if (method instanceof Problem) {
      problems.push(method);
      unread.set(name, method);
      if (isMain) main = mainOf([{ kind: "unreadable", span, problem: method }], source);
    } else if (isMain) main = method;
    else methods.push(method);
  }

  const loose = parseStatements(parts.rest, source).children.filter((node) => !isIgnored(node));
  for (const node of loose.filter((node) => main !== undefined || isClassMember(node))) {
    const problem = strayProblem(node);
    problems.push(problem);
    for (const name of namesDeclaredBy(node)) unread.set(name, problem);
    // What follows a syntax error is the parser's guesswork.
    if (firstError(node)) break;
  }
  main ??= mainOf(readStatements(loose), source);
  return { main, methods, problems: [...problems, ...parts.problems], unread };
}

function mainOf(statements: Statement[], source: Source): Method {
  const span: Span = source.span(0, source.text.length);
  const body = { kind: "block", span, statements, end: source.lastCharacter(span) } as const;
  return { name: "main", nameSpan: source.span(0, 0), parameters: [], returns: "void", body };
}

function readMethod(content: Node, isMain: boolean, inClass: boolean): Method {
  const node = content.children[0] ?? content;
  const block = childNamed(node, "Block");
  const error = firstError(content);
  if (node.name === "ConstructorDeclaration") {
    const message = "A method needs a return type before its name: `void` if it returns nothing.";
    throw new Problem(childNamed(node, "Definition")?.span ?? node.span, message);
  }
  if (error && (!block || error.span.from <= block.span.from)) throw headerProblem(node, error);
  const { text: name, span: nameSpan } = child(node, "Definition");
  if (!block) {
    const message = `This declares a method called ${code(name)}, which needs a body in braces, not a semicolon.`;
    throw new Problem(nameSpan, message);
  }
  // Error recovery can close the block early and leave the rest of the method outside it.
  if (error && !firstError(block)) throw syntaxProblem(error, error);
  refuseChildren(node, "TypeParameters", "Dimension");
  const typeNode = typeNodeOf(node);
  const parameters = withoutPunctuation(child(node, "FormalParameters").children);
  return {
    name,
    nameSpan,
    returns: typeNode.name === "void" ? "void" : readType(typeNode),
    ...(inClass && !hasModifier(node, "static") && { staticAt: typeNode.span.from }),
    // Nobody passes main anything, so its `String[] args` is left out.
    parameters: isMain ? [] : parameters.map(readParameter),
    body: readBlock(block),
  };
}

function headerProblem(method: Node, error: Node): Problem {
  const { source } = method;
  const span = source.span(method.span.from, Math.max(method.span.from, error.span.to));
  return new Problem(
    span,
    "This starts like a method, where each parameter has a type: `static int sum(int a, int b) { … }`. For a variable, put `=` after the name.",
  );
}

function readParameter(node: Node): Method["parameters"][number] {
  if (node.name !== "FormalParameter") throw leftOut(node);
  return { ...readVariable(node), type: readType(typeNodeOf(node)) };
}

function isIgnored(node: Node): boolean {
  return /^(?:ImportDeclaration|PackageDeclaration|;)$/.test(node.name) && !firstError(node);
}

function isClassMember(node: Node): boolean {
  return node.name === "ClassDeclaration" || /^static\b/.test(node.text);
}

/** What is wrong with something that stands outside every method. */
function strayProblem(node: Node): Problem {
  const error = firstError(node);
  if (node.name === "ClassDeclaration") return leftOut(node);
  if (error) return syntaxProblem(error, node);
  if (node.name === "LocalVariableDeclaration") return fieldProblem(node);
  if (node.name.endsWith("Declaration")) return leftOut(node);
  const message =
    "This statement is outside `main`. Move it inside, or look above for an extra `}`.";
  return new Problem(node.span, message);
}

function namesDeclaredBy(node: Node): string[] {
  return [node, ...node.children].flatMap((holder) => childNamed(holder, "Definition")?.text ?? []);
}
