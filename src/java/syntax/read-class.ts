import { code } from "../markup.ts";
import { inserting, Problem } from "../problem.ts";
import { nearest, unknownName } from "../suggest.ts";
import type { Block, ClassDeclaration, EnumConstant, Member, MethodDeclaration } from "./ast.ts";
import type { Node } from "./node.ts";
import { readArguments, readExpression, type Reader } from "./read-expression.ts";
import { readModifiers, readName } from "./read-name.ts";
import { readBlock, readSwitch } from "./read-statement.ts";
import {
  readParameters,
  readTypeOrVoid,
  readTypeParameters,
  readTypesIn,
  withDimensions,
} from "./read-type.ts";
import { readVariables } from "./read-variables.ts";

const FORMS: Record<string, ClassDeclaration["form"]> = {
  class_declaration: "class",
  interface_declaration: "interface",
  annotation_type_declaration: "interface",
  enum_declaration: "enum",
  record_declaration: "record",
};

export const READER: Reader = {
  expression: (node) => readExpression(node, READER),
  block: (node) => readBlock(node, READER),
  switch: (node) => readSwitch(node, READER),
  members: (body) => readMembers(body),
  class: readClass,
};

export function isClass({ type }: Node): boolean {
  return type in FORMS;
}

function readClass(node: Node): ClassDeclaration {
  const body = node.get("body");
  const [superclass] = readTypesIn(node.ofType("superclass"));
  const header = {
    kind: "class",
    form: FORMS[node.type] ?? "class",
    span: node.span,
    modifiers: readModifiers(node),
    name: readName(node.get("name")),
    typeParameters: readTypeParameters(node),
    ...(superclass && { superclass }),
    interfaces: readTypesIn(node.ofType("super_interfaces") ?? node.ofType("extends_interfaces")),
    components: readParameters(node.optional("parameters")),
    constants: body.allOfType("enum_constant").map(readConstant),
  } as const;
  const holder = header.form === "enum" ? body.ofType("enum_body_declarations") : body;
  const hasMembers = holder && body.type !== "annotation_type_body";
  return { ...header, members: hasMembers ? readMembers(holder, header) : [] };
}

function readConstant(node: Node): EnumConstant {
  const body = node.optional("body");
  return {
    span: node.span,
    name: readName(node.get("name")),
    arguments: readArguments(node, READER),
    ...(body && { body: readMembers(body) }),
  };
}

type Owner = Pick<ClassDeclaration, "name" | "form">;

function readMembers(body: Node, owner?: Owner): Member[] {
  const nodes = body.whole().children.filter(({ type }) => type !== ";");
  return nodes.map((node) => readMember(node, owner));
}

export function readMember(node: Node, owner?: Owner): Member {
  switch (node.type) {
    case "block":
    case "static_initializer": {
      const isStatic = node.type !== "block";
      const body = READER.block(isStatic ? node.at(1) : node);
      return { kind: "initializer", span: node.span, isStatic, body };
    }
    case "constructor_declaration":
    case "compact_constructor_declaration":
      requireConstructor(node, owner);
      return readMethod(node);
    case "method_declaration":
      return readMethod(node);
    default:
      return isClass(node) ? readClass(node) : readFields(node);
  }
}

function readFields(node: Node): Member {
  const fields = readVariables(node, readModifiers(node), READER);
  const blank = fields.declarators.find(({ value }) => !value);
  if (node.type !== "constant_declaration" || !blank) return fields;
  throw new Problem(
    blank.span,
    "A field of an interface is a constant, so it needs `=` and a value.",
  );
}

function requireConstructor(node: Node, owner: Owner | undefined): void {
  const { text, span } = readName(node.get("name"));
  if (!node.optional("parameters") && owner?.form !== "record") {
    const message = `${code(text)} needs parentheses after it, even if it has no parameters.`;
    throw new Problem(span, message, inserting(span.to, "()", "Add the `()`"));
  }
  if (text === owner?.name.text) return;
  throw unknownName(
    span,
    `${code(text)} has no return type, and only a constructor, named after its class, may have none.`,
    nearest(text, owner ? [owner.name.text] : []),
    "A method needs a return type before its name: `void` if it returns nothing.",
  );
}

function readMethod(node: Node): MethodDeclaration {
  const [result, bodyNode] = [node.optional("type"), node.optional("body")];
  const method: Omit<MethodDeclaration, "body"> = {
    kind: "method",
    span: node.span,
    modifiers: readModifiers(node),
    typeParameters: readTypeParameters(node),
    ...(result && { result: withDimensions(readTypeOrVoid(result), node) }),
    name: readName(node.get("name")),
    parameters: readParameters(node.optional("parameters")),
    isCompact: !node.optional("parameters"),
    throws: readTypesIn(node.ofType("throws")),
    hasBody: bodyNode !== undefined,
  };
  if (!bodyNode?.expand) return { ...method, body: bodyNode && READER.block(bodyNode) };
  let body: Block | undefined;
  return {
    ...method,
    get body() {
      return (body ??= READER.block(bodyNode));
    },
  };
}
