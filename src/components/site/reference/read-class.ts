import ts from "typescript";
import { readComment, type MethodComment } from "./read-comment.ts";

export interface Field {
  name: string;
  signature: string;
  description: string;
}

export interface Method extends MethodComment {
  name: string;
  /** Its anchor on the class's page. */
  id: string;
  /** What is written to call it, up to the parenthesis: `union`, `SetOfInt.of` or `new Pair`. */
  callee: string;
  parameters: string[];
  returns: string | undefined;
}

export interface ClassReference {
  name: string;
  /** Such as `<K, V>`, or nothing. */
  typeParameters: string;
  summary: string;
  /** The later paragraphs of its comment. */
  notes: string[];
  fields: Field[];
  methods: Method[];
  /** The names of its private, protected and internal methods. */
  helpers: string[];
}

/** What a class's declaration and comments tell its callers. */
export function readClass(owner: ts.ClassDeclaration): ClassReference {
  const name = owner.name?.text ?? "";
  const [summary, ...notes] = paragraphsOn(owner);
  if (!summary) throw new Error(`The class ${name} lacks a comment.`);
  const typeNames = owner.typeParameters?.map((each) => each.name.text);
  const shown = owner.members.filter((member) => !isPrivate(member) && !isInternal(member));
  return {
    name,
    typeParameters: typeNames ? `<${typeNames.join(", ")}>` : "",
    summary,
    notes,
    fields: shown.filter(ts.isPropertyDeclaration).map((field) => readField(name, field)),
    methods: [
      ...shown.filter(ts.isConstructorDeclaration).map((each) => readConstructor(name, each)),
      ...shown.filter(ts.isMethodDeclaration).map((each) => readMethod(name, each)),
    ],
    helpers: owner.members
      .filter(ts.isMethodDeclaration)
      .filter((member) => isPrivate(member) || isInternal(member))
      .map((method) => method.name.getText()),
  };
}

function readField(owner: string, field: ts.PropertyDeclaration): Field {
  const name = field.name.getText();
  const description = commentOn(field);
  if (!description) throw new Error(`The field ${owner}.${name} lacks a comment.`);
  return { name, signature: field.getText().replace(/;$/, ""), description };
}

function readConstructor(owner: string, constructor: ts.ConstructorDeclaration): Method {
  return {
    ...readComment(`${owner}'s constructor`, `Constructor: ${commentOn(constructor)}`),
    name: "constructor",
    id: "new",
    callee: `new ${owner}`,
    parameters: parametersOf(constructor),
    returns: undefined,
  };
}

function readMethod(owner: string, method: ts.MethodDeclaration): Method {
  const name = method.name.getText();
  return {
    ...readComment(`${owner}.${name}`, commentOn(method)),
    name,
    id: name === "[Symbol.iterator]" ? "for-of" : name,
    callee: hasModifier(method, ts.ModifierFlags.Static) ? `${owner}.${name}` : name,
    parameters: parametersOf(method),
    returns: method.type?.getText(),
  };
}

/** Leaves out the option by which a figure watches, as the code panels do. */
function parametersOf({ parameters }: ts.SignatureDeclaration): string[] {
  return parameters
    .filter(({ type }) => !type?.getText().startsWith("StepOptions<"))
    .map((parameter) => {
      if (!parameter.initializer) return parameter.getText();
      return `${parameter.name.getText()}?${parameter.type ? `: ${parameter.type.getText()}` : ""}`;
    });
}

function paragraphsOn(node: ts.Node): string[] {
  const comment = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment;
  const text = ts.getTextOfJSDocComment(comment) ?? "";
  return text.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s+/g, " "));
}

function commentOn(node: ts.Node): string {
  return paragraphsOn(node).join(" ");
}

function hasModifier(member: ts.ClassElement, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(member) & flags) !== 0;
}

function isPrivate(member: ts.ClassElement): boolean {
  return hasModifier(member, ts.ModifierFlags.NonPublicAccessibilityModifier);
}

function isInternal(member: ts.ClassElement): boolean {
  return ts.getJSDocTags(member).some(({ tagName }) => tagName.text === "internal");
}
