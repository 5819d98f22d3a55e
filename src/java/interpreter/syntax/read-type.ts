import { listed } from "../../../engine/wording.ts";
import { code } from "../markup.ts";
import { Problem, replacing, unsupported } from "../problem.ts";
import { nearest, unknownName } from "../suggest.ts";
import { TYPES, type Type } from "../types.ts";

import type { Declarator } from "./ast.ts";
import { leftOut, refuseChildren } from "./left-out.ts";
import { notCalled, SET_OPERATION } from "./syntax-errors.ts";
import { child, childNamed, type Node } from "./tree.ts";

const OTHER_JAVA_TYPES =
  /^(?:long|short|byte|char|float|double|Object|Boolean|Long|Double|Scanner|Random|StringBuilder|BigInteger|\w*(?:Set|List|Map))(?:<|$)/;

/** Keywords that the grammar takes for names. */
const RESERVED = new Set(["_", "const", "goto"]);

/** What the same idea is called in other languages. */
const BORROWED = new Map(Object.entries({ bool: "boolean", let: "var", const: "final var" }));

export function readType(node: Node): Type {
  if (node.name === "ArrayType") throw leftOut(node);
  const { span } = node;
  const written = node.source.masked.slice(span.from, span.to).replace(/\s/g, "");
  const name = written.replace(/java\.(?:util|lang)\./g, "");
  const type = TYPES.find((candidate) => candidate === name);
  if (type) return type;

  // `s.minus t;` has the shape of a declaration.
  const [, method = ""] = name.split(".");
  if (SET_OPERATION.test(method)) throw notCalled(method, span);
  if (name === "void" || name === "var") {
    throw new Problem(
      span,
      `${code(name)} can't stand here. Name a type, such as \`int\` or \`SetOfInt\`.`,
    );
  }
  if (/^Iterator\b/.test(name)) {
    const message = "The type of an iterator over a `SetOfInt` is written `Iterator<Integer>`.";
    throw new Problem(span, message, replacing(span, "Iterator<Integer>"));
  }
  const advice = `The types here are ${listed(TYPES.map(code))}.`;
  if (OTHER_JAVA_TYPES.test(name)) throw unsupported(span, `the type ${code(name)}`, advice);
  const suggestion = BORROWED.get(name) ?? nearest(name.replace(/<.*/, ""), TYPES);
  throw unknownName(span, `There is no type called ${code(name)}.`, suggestion, advice);
}

/** The type and modifiers that open a declaration, a parameter or the header of a for-each. */
export function typeNodeOf(declaration: Node): Node {
  const index = declaration.children.findIndex(({ name }) => name !== "Modifiers" && name !== "(");
  return child(declaration, index);
}

export function hasModifier(declaration: Node, modifier: string): boolean {
  const modifiers = childNamed(declaration, "Modifiers");
  return modifiers !== undefined && childNamed(modifiers, modifier) !== undefined;
}

/** A variable, without its initial value. `holder` is the node that has its name. */
export function readVariable(declaration: Node, holder = declaration): Declarator {
  refuseChildren(holder, "Dimension");
  const typeNode = typeNodeOf(declaration);
  const type = typeNode.text === "var" ? "var" : readType(typeNode);
  const { text: name, span } = child(holder, "Definition");
  if (RESERVED.has(name))
    throw new Problem(span, `Java reserves ${code(name)}. Choose another name.`);
  requireOnlyFinal(declaration);
  return { name, span, type, final: hasModifier(declaration, "final") };
}

function requireOnlyFinal(declaration: Node): void {
  const modifiers = childNamed(declaration, "Modifiers")?.children ?? [];
  const keywords = modifiers.filter(({ text }) => !text.startsWith("@"));
  const extra = keywords.find(({ text }, index) => text !== "final" || index > 0);
  if (!extra) return;
  const complaint =
    extra.text === "final" ? "is written twice" : "can't be said of a local variable";
  throw new Problem(extra.span, `${code(extra.text)} ${complaint}. Remove it.`);
}
