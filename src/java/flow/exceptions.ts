// JLS 11.2: a checked exception is caught or declared, and each `catch` can catch something.
import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { ClassSymbol, LocalVariable, Type } from "../semantics/symbols.ts";
import type { Catch, StatementOf } from "../semantics/tree.ts";
import { erase, rawType } from "../semantics/types/erase.ts";
import { isSubclass, supertypesOf } from "../semantics/types/hierarchy.ts";
import { isSubtype } from "../semantics/types/subtyping.ts";
import { quoteType } from "../semantics/types/write-type.ts";
import { walk, type Node } from "../semantics/walk.ts";
import type { Span } from "../source.ts";
import {
  asWritten,
  classDeclaredBy,
  isAnonymous,
  routinesOf,
  writtenChildrenOf,
} from "./bodies.ts";
import { completesNormally } from "./reachability.ts";

const UNCHECKED = ["java.lang.RuntimeException", "java.lang.Error"];
const ABOVE_UNCHECKED = ["java.lang.Exception", "java.lang.Throwable"];

interface Thrown {
  type: Type;
  span: Span;
}

export function checkExceptions(cls: ClassSymbol): Problem[] {
  const analysis = new Exceptions();
  for (const { method, body } of routinesOf(cls)) {
    const thrown = analysis.thrownBy(body.block);
    if (method.role !== "initializer") {
      analysis.requireDeclared(
        thrown,
        method.throws,
        (type) =>
          `, or add \`throws ${type}\` to the header of ${code(method.role === "method" ? method.name : cls.name)}`,
      );
    } else if (method.isStatic) {
      analysis.requireDeclared(thrown, []);
    } else if (!isAnonymous(cls)) {
      for (const { throws } of cls.constructors) analysis.requireDeclared(thrown, throws);
    }
  }
  const implicit = isAnonymous(cls)
    ? undefined
    : cls.constructors.find(({ isGenerated }) => isGenerated);
  const [inherited] = implicit?.body ? analysis.thrownBy(implicit.body.block) : [];
  if (inherited) {
    const message = `The constructor of the superclass can throw ${quoteType(inherited.type)}. Give ${code(cls.name)} a constructor that declares it with \`throws\`.`;
    analysis.problems.push(new Problem(cls.span, message));
  }
  return analysis.problems;
}

function classOf(type: Type): ClassSymbol | undefined {
  const erased = type.kind === "null" ? undefined : erase(type);
  return erased?.kind === "class" ? erased.symbol : undefined;
}

function isChecked(type: Type): boolean {
  const symbol = classOf(type);
  return !!symbol && !supertypesOf(symbol).some(({ binaryName }) => UNCHECKED.includes(binaryName));
}

function isCaughtBy(type: Type, caught: ClassSymbol): boolean {
  const symbol = classOf(type);
  return !!symbol && isSubclass(symbol, caught);
}

function isAssignedIn({ body, variable }: Catch): boolean {
  let isAssigned = false;
  walk(body, (node) => {
    isAssigned ||=
      node.kind === "assign" && node.target.kind === "local" && node.target.variable === variable;
  });
  return isAssigned;
}

class Exceptions {
  readonly problems: Problem[] = [];
  /** To throw what was caught is to throw only what the `try` could have. */
  private readonly rethrown = new Map<LocalVariable, Type[]>();

  /** The checked exceptions that can leave a node. They are added to `thrown`. */
  thrownBy(node: Node, thrown: Thrown[] = []): Thrown[] {
    if (node.kind === "try") return this.thrownByTry(node, thrown);
    if (node.kind === "lambda") {
      this.requireDeclared(this.thrownBy(node.body.block), node.throws, () => " inside the lambda");
      return thrown;
    }
    for (const child of writtenChildrenOf(node)) this.thrownBy(child, thrown);
    const span = node.kind === "call" ? node.at : node.span;
    for (const type of this.ownTypes(node)) if (isChecked(type)) thrown.push({ type, span });
    const initializer = node.kind === "new" && classDeclaredBy(node)?.instanceInitializer?.body;
    return initializer ? new Exceptions().thrownBy(initializer.block, thrown) : thrown;
  }

  requireDeclared(thrown: Thrown[], declared: Type[], advise?: (type: string) => string): void {
    for (const { type, span } of thrown) {
      if (declared.some((allowed) => isSubtype(type, allowed))) continue;
      const advice = advise?.(quoteType(type).slice(1, -1)) ?? "";
      const message = `This can throw ${quoteType(type)}, which must be handled. Catch it with \`try\` and \`catch\`${advice}.`;
      this.problems.push(new Problem(span, message));
    }
  }

  private ownTypes(node: Node): Type[] {
    if (node.kind !== "throw") return "throws" in node ? node.throws : [];
    const value = asWritten(node.value);
    return (value.kind === "local" && this.rethrown.get(value.variable)) || [node.value.type];
  }

  private thrownByTry(statement: StatementOf<"try">, thrown: Thrown[]): Thrown[] {
    const inBody: Thrown[] = [];
    for (const { value, close, variable } of statement.resources) {
      this.thrownBy(value, inBody);
      for (const { type } of this.thrownBy(close)) inBody.push({ type, span: variable.span });
    }
    this.thrownBy(statement.body, inBody);

    const caught: ClassSymbol[] = [];
    const isUncaught = ({ type }: Thrown) => !caught.some((symbol) => isCaughtBy(type, symbol));
    const inCatches: Thrown[] = [];
    for (const clause of statement.catches) {
      const arriving = inBody
        .filter(isUncaught)
        .flatMap(({ type }) => overlap(type, clause.classes));
      if (!isAssignedIn(clause)) this.rethrown.set(clause.variable, [...new Set(arriving)]);
      for (const symbol of clause.classes) this.checkCatch(symbol, clause, caught, inBody);
      caught.push(...clause.classes);
      this.thrownBy(clause.body, inCatches);
    }
    if (!statement.finally || completesNormally(statement.finally)) {
      for (const escaping of [...inBody.filter(isUncaught), ...inCatches]) thrown.push(escaping);
    }
    return statement.finally ? this.thrownBy(statement.finally, thrown) : thrown;
  }

  private checkCatch(
    symbol: ClassSymbol,
    clause: Catch,
    earlier: ClassSymbol[],
    inBody: Thrown[],
  ): void {
    const name = code(symbol.name);
    const report = (message: string) =>
      this.problems.push(new Problem({ ...clause.span, to: clause.variable.span.to }, message));
    const above = earlier.find((other) => isSubclass(symbol, other));
    const canArrive =
      !isChecked(rawType(symbol)) ||
      ABOVE_UNCHECKED.includes(symbol.binaryName) ||
      inBody.some(({ type }) => overlap(type, [symbol]).length > 0);
    if (above) {
      report(
        `${name} has already been caught, by the \`catch\` for ${code(above.name)}. Move this one above it, or remove it.`,
      );
    } else if (!canArrive) {
      report(`Nothing in this \`try\` can throw ${name}. Remove the \`catch\`.`);
    }
  }
}

/** What is both of this type and of one of these classes. */
function overlap(type: Type, classes: ClassSymbol[]): Type[] {
  if (classes.some((symbol) => isCaughtBy(type, symbol))) return [type];
  const wider = classOf(type);
  return classes.filter((symbol) => wider && isSubclass(symbol, wider)).map(rawType);
}
