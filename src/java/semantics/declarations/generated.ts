// The members that a class has although nobody wrote them.
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { hiddenVariable, local } from "../bodies/variables.ts";
import { signatureIn, type Signature } from "../overriding.ts";
import type { FileScope } from "../scope.ts";
import type { ClassSymbol, ClassType, MethodSymbol } from "../symbols.ts";
import type { Body, Statement } from "../tree.ts";
import { VOID } from "../types/primitives.ts";

export function modifiersOf(span: Span, ...keywords: string[]): ast.Modifiers {
  return { keywords: keywords.map((text) => ({ text, span })), annotations: [] };
}

/** A class's default constructor. For a record, it is the one that takes every component. */
export function defaultConstructor(
  { name, form }: ast.ClassDeclaration,
  access: string,
): ast.MethodDeclaration {
  const { span } = name;
  const body: ast.Block = { kind: "block", statements: [], span, end: span };
  const modifiers = modifiersOf(span, form === "enum" ? "private" : access);
  return {
    kind: "method",
    span,
    modifiers,
    name,
    typeParameters: [],
    parameters: [],
    throws: [],
    isCompact: form === "record",
    hasBody: true,
    body,
  };
}

/** A record's compact constructor takes the components, and ends by storing them. */
export function expandCompact(
  node: ast.MethodDeclaration,
  parameters: ast.Parameter[],
): ast.MethodDeclaration {
  const { body } = node;
  if (!node.isCompact || !body) return node;
  const span = body.end;
  const stores = parameters.map(({ name: { text } }): ast.Statement => {
    const name = { text, span };
    const target: ast.Expression = { kind: "select", target: { kind: "this", span }, name, span };
    return {
      kind: "expression",
      expression: { kind: "assign", at: span, target, value: { kind: "name", name, span }, span },
      span,
    };
  });
  return { ...node, parameters, body: { ...body, statements: [...body.statements, ...stores] } };
}

/** An enum's or a record's methods, less those that it declares itself. */
export function generatedMethods(
  node: ast.ClassDeclaration,
  qualifiedName: string,
  file: FileScope,
): ast.MethodDeclaration[] {
  if (node.form !== "enum" && node.form !== "record") return [];
  const source = node.form === "enum" ? enumSource(node, qualifiedName) : recordSource(node);
  const methods = file.parseMembers(source).filter((member) => member.kind === "method");
  const isDeclared = ({ name, parameters }: ast.MethodDeclaration) =>
    node.members.some(
      (member) =>
        member.kind === "method" &&
        member.name.text === name.text &&
        member.parameters.length === parameters.length &&
        member.parameters.every(
          ({ type }) => type.kind === "named" && ["Object", "String"].includes(type.name.text),
        ),
    );
  return methods
    .map((method, index) => ({
      ...method,
      result: node.components[index]?.type ?? method.result,
      name: { ...method.name, span: node.name.span },
    }))
    .filter((method) => !isDeclared(method));
}

function enumSource(
  { name: { text: type }, constants }: ast.ClassDeclaration,
  qualifiedName: string,
): string {
  return `
    public static ${type}[] values() {
      return new ${type}[] {${constants.map(({ name }) => name.text).join(", ")}};
    }
    public static ${type} valueOf(java.lang.String name) {
      return java.lang.Enum.named(values(), name, "${qualifiedName}");
    }`;
}

/** The accessors come first, and are given their real types afterwards. */
function recordSource({ name: { text: type }, components }: ast.ClassDeclaration): string {
  const names = components.map(({ name }) => name.text);
  const each = (write: (name: string) => string, separator = "") =>
    names.map(write).join(separator);
  return `
    ${each((name) => `public Object ${name}() { return this.${name}; }`)}
    public final boolean equals(java.lang.Object other) {
      return other instanceof ${type} that
        ${each((name) => `&& java.util.Objects.equals(this.${name}, that.${name})`)};
    }
    public final int hashCode() {
      int hash = 0;
      ${each((name) => `hash = 31 * hash + java.util.Objects.hashCode(this.${name});`)}
      return hash;
    }
    public final java.lang.String toString() {
      return "${type}[${each((name) => `${name}=" + this.${name} + "`, ", ")}]";
    }`;
}

const NO_SIGNATURE: Signature = {
  typeParameters: [],
  parameterTypes: [],
  result: VOID,
  throws: [],
};
const PLAIN = {
  access: "private",
  isFinal: false,
  isVarargs: false,
  isAbstract: false,
  isNative: false,
} as const;

function bodyOf(
  { span }: ClassSymbol,
  statements: Statement[],
  parameters: Body["parameters"] = [],
): Body {
  return { parameters, block: { kind: "block", statements, span, end: span } };
}

/** An anonymous class's constructor, which passes its arguments on. */
export function forwardingConstructor(
  owner: ClassSymbol,
  parent: ClassType,
  method: MethodSymbol,
): MethodSymbol {
  const { span } = owner;
  const { typeParameters, parameterTypes, throws } = signatureIn(parent, method);
  const parameters = parameterTypes.map((type) => hiddenVariable(type, span));
  const values = parameters.map((parameter) => local(parameter, span));
  const call: Statement = {
    kind: "constructor-call",
    target: "super",
    isImplicit: true,
    method,
    presets: [],
    arguments: values,
    throws,
    span,
  };
  const signature = { ...NO_SIGNATURE, typeParameters, parameterTypes, throws };
  return {
    ...PLAIN,
    ...signature,
    name: "<init>",
    role: "constructor",
    owner,
    span,
    isStatic: false,
    isGenerated: true,
    body: bodyOf(owner, [call], parameters),
  };
}

export function initializerMethod(
  owner: ClassSymbol,
  isStatic: boolean,
  statements: () => Statement[],
): MethodSymbol {
  let body: Body | undefined;
  return {
    ...PLAIN,
    ...NO_SIGNATURE,
    name: isStatic ? "<clinit>" : "<init>",
    role: "initializer",
    owner,
    span: owner.span,
    isStatic,
    isGenerated: false,
    get body() {
      return (body ??= bodyOf(owner, statements()));
    },
  };
}
