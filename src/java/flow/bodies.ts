import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import type { Body, Expression } from "../semantics/tree.ts";
import { childrenOf, type Node } from "../semantics/walk.ts";

export interface Routine {
  method: MethodSymbol;
  body: Body;
}

/** A class's own initializers, and the constructors and methods that were written for it. */
export function routinesOf(cls: ClassSymbol): Routine[] {
  const written = [...cls.constructors, ...cls.methods].filter(({ isGenerated }) => !isGenerated);
  return [cls.staticInitializer, cls.instanceInitializer, ...written].flatMap((method) =>
    method?.body ? [{ method, body: method.body }] : [],
  );
}

export function isAnonymous({ name }: ClassSymbol): boolean {
  return name === "";
}

/** The local or anonymous class whose body stands at this node. */
export function classDeclaredBy(node: Node): ClassSymbol | undefined {
  if (node.kind === "local-class") return node.symbol;
  return node.kind === "new" && isAnonymous(node.method.owner) ? node.method.owner : undefined;
}

/** Visits what was written in a class, and in every class inside it. */
export function walkClass(cls: ClassSymbol, visit: (node: Node) => void): void {
  for (const { body } of routinesOf(cls)) {
    walkWritten(body.block, (node) => {
      visit(node);
      const inner = classDeclaredBy(node);
      if (inner) walkClass(inner, visit);
    });
  }
  for (const member of cls.memberClasses.values()) walkClass(member, visit);
}

export function walkWritten(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const child of writtenChildrenOf(node)) walkWritten(child, visit);
}

/** A construction's presets copy every variable that the class might use, so they prove nothing. */
export function writtenChildrenOf(node: Node): Node[] {
  if (node.kind !== "new" && node.kind !== "constructor-call") return childrenOf(node);
  const written = node.presets.filter(({ field }) => !field.captures).map(({ value }) => value);
  return [...written, ...node.arguments];
}

/** Without the check that the compiler puts round a value of a generic type. */
export function asWritten(expression: Expression): Expression {
  const isAdded = expression.kind === "cast" && expression.span.from === expression.value.span.from;
  return isAdded ? asWritten(expression.value) : expression;
}
