import { Problem } from "../problem.ts";
import type { Span } from "../source.ts";
import type {
  ClassDeclaration,
  Member,
  MethodDeclaration,
  Modifiers,
  Name,
  Statement,
  TypeNode,
} from "./ast.ts";
import type { Node } from "./node.ts";
import { READER, readMember } from "./read-class.ts";
import { readModifiers } from "./read-name.ts";
import { readStatement } from "./read-statement.ts";

const NOWHERE: Span = { line: 1, from: 0, to: 0 };

export function isMain(member: Member): member is MethodDeclaration {
  return member.kind === "method" && member.name.text === "main";
}

/** The class `Main`, made of the statements, methods and fields that stand in no class. */
export function classAround(nodes: Node[]): ClassDeclaration {
  const ownsMain = nodes.some((node) => isMethod(node) && node.get("name").text === "main");
  const members: Member[] = [];
  const statements: Statement[] = [];
  for (const node of nodes) {
    const isVariables = node.type === "local_variable_declaration";
    if (isMethod(node) || (isVariables && (ownsMain || hasFieldModifier(node)))) {
      members.push(madeStatic(readMember(node)));
    } else if (ownsMain) {
      const message =
        "This statement is outside `main`. Move it inside, or look above for an extra `}`.";
      throw new Problem(node.span, message);
    } else {
      statements.push(readStatement(node, READER));
    }
  }
  if (ownsMain) {
    const expression = { kind: "call" as const, span: NOWHERE, name: named("main"), arguments: [] };
    statements.push({ kind: "expression", span: NOWHERE, expression });
  }
  if (!members.some((member) => isMain(member) && member.parameters.length > 0)) {
    members.push(mainOf(statements, nodes.at(-1)?.span ?? NOWHERE));
  }
  return {
    kind: "class",
    form: "class",
    span: NOWHERE,
    modifiers: modifiers(),
    name: named("Main"),
    typeParameters: [],
    interfaces: [],
    components: [],
    constants: [],
    members,
  };
}

/** A class beside bare statements may be written as a member or as a file of its own would be. */
export function madeTopLevel(declaration: ClassDeclaration): ClassDeclaration {
  const keywords = declaration.modifiers.keywords.filter(
    ({ text }) => !/^(?:public|private|protected|static)$/.test(text),
  );
  return { ...declaration, modifiers: { ...declaration.modifiers, keywords } };
}

function isMethod({ type }: Node): boolean {
  return type === "method_declaration";
}

function hasFieldModifier(node: Node): boolean {
  return readModifiers(node).keywords.some(({ text }) => text !== "final");
}

function madeStatic(member: Member): Member {
  if (member.kind === "initializer") return member;
  const { keywords } = member.modifiers;
  const has = (pattern: RegExp) => keywords.some(({ text }) => pattern.test(text));
  if (!has(/static/)) keywords.push(named("static"));
  if (isMain(member) && !has(/public|private|protected/)) keywords.push(named("public"));
  return member;
}

function mainOf(statements: Statement[], last: Span): MethodDeclaration {
  const type: TypeNode = { kind: "array", span: NOWHERE, element: classNamed("String") };
  return {
    kind: "method",
    span: NOWHERE,
    modifiers: modifiers("public", "static"),
    typeParameters: [],
    result: { kind: "primitive", span: NOWHERE, name: "void" },
    name: named("main"),
    parameters: [{ modifiers: modifiers(), type, name: named("args"), isVarargs: false }],
    isCompact: false,
    throws: [classNamed("Throwable")],
    hasBody: true,
    body: { kind: "block", span: NOWHERE, statements, end: { ...last, to: last.from } },
  };
}

function named(text: string): Name {
  return { text, span: NOWHERE };
}

function classNamed(name: string): TypeNode {
  return { kind: "named", span: NOWHERE, name: named(name) };
}

function modifiers(...keywords: string[]): Modifiers {
  return { keywords: keywords.map(named), annotations: [] };
}
