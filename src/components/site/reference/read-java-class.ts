import type { Span } from "../../../java/source.ts";
import type { MethodDeclaration, Modifiers, Variables } from "../../../java/syntax/ast.ts";
import { commentBefore, type JavaClass } from "../../player/code/java-class.ts";
import type { ClassReference, Field, Method } from "./read-class.ts";
import { readComment } from "./read-comment.ts";

/** What a model's declaration and comments tell its callers. */
export function readJavaClass(model: JavaClass): ClassReference {
  const { name, span, typeParameters, members } = model.declaration;
  const [summary, ...notes] = paragraphsBefore(span, model.text);
  if (!summary) throw new Error(`The class ${name.text} lacks a comment.`);
  const typeNames = typeParameters.map((each) => each.name.text);
  const methods = members.filter((member) => member.kind === "method");
  return {
    name: name.text,
    typeParameters: typeNames.length > 0 ? `<${typeNames.join(", ")}>` : "",
    summary,
    notes,
    fields: members
      .filter((member) => member.kind === "variables")
      .filter(isPublic)
      .map((field) => readField(model, field)),
    methods: methods
      .filter(isPublic)
      .map((method) => readMethod(model, method))
      .map(numberOverload),
    helpers: methods.filter((method) => !isPublic(method)).map((method) => method.name.text),
  };
}

function readField({ declaration, text }: JavaClass, { span, declarators }: Variables): Field {
  const name = declarators.map((each) => each.name.text).join(", ");
  const description = paragraphsBefore(span, text).join(" ");
  if (!description) throw new Error(`The field ${declaration.name.text}.${name} lacks a comment.`);
  return {
    name,
    signature: text.slice(span.from, span.to).replace(/^public |;$/g, ""),
    description,
  };
}

function readMethod({ declaration, text }: JavaClass, method: MethodDeclaration): Method {
  const owner = declaration.name.text;
  const { name, span, result } = method;
  const comment = paragraphsBefore(span, text).join(" ");
  const parameters = method.parameters.map((each) =>
    text.slice(each.type.span.from, each.name.span.to),
  );
  if (!result) {
    const described = readComment(`${owner}'s constructor`, `Constructor: ${comment}`);
    const callee = `new ${owner}`;
    return { ...described, name: "constructor", id: "new", callee, parameters, returns: undefined };
  }
  const type = text.slice(result.span.from, result.span.to);
  return {
    ...readComment(`${owner}.${name.text}`, comment),
    name: name.text,
    id: name.text,
    callee: name.text,
    parameters,
    returns: hasKeyword(method.modifiers, "static") ? `static ${type}` : type,
  };
}

/** Each overload needs an anchor of its own: `new`, then `new-2`. */
function numberOverload(method: Method, index: number, all: Method[]): Method {
  const earlier = all.slice(0, index).filter(({ id }) => id === method.id).length;
  return earlier === 0 ? method : { ...method, id: `${method.id}-${earlier + 1}` };
}

function paragraphsBefore(span: Span, text: string): string[] {
  return commentBefore(span, text)
    .replace(/^\/\*\*|\*\/\s*$|^ *\*(?!\/)/gm, "")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
}

function isPublic({ modifiers }: { modifiers: Modifiers }): boolean {
  return hasKeyword(modifiers, "public");
}

function hasKeyword({ keywords }: Modifiers, keyword: string): boolean {
  return keywords.some(({ text }) => text === keyword);
}
