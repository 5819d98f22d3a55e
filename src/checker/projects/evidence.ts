// What the student's source shows. A hint names a cause only when both the failure and the source point to it.
import { named } from "../../java/semantics/by-name.ts";
import type { Program } from "../../java/semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../../java/semantics/symbols.ts";
import { supertypesOf, topLevelOf } from "../../java/semantics/types/hierarchy.ts";
import { walk, type Node } from "../../java/semantics/walk.ts";
import type { Place } from "../runners/java/java-fault.ts";

export class Evidence {
  readonly program: Program;
  readonly symbol: ClassSymbol;
  /** The student's classes, with the nested and anonymous ones. */
  private readonly own: ClassSymbol[];
  private readonly reached = new Map<string, MethodSymbol[]>();

  constructor(program: Program, symbol: ClassSymbol, isOwn: (path: string) => boolean) {
    this.program = program;
    this.symbol = symbol;
    this.own = program.classes.filter(({ file }) => isOwn(file.path));
  }

  /** The class's methods of this name, with those that it inherits from the student's other classes. */
  methods(name: string): MethodSymbol[] {
    return supertypesOf(this.symbol)
      .filter((each) => this.own.includes(each))
      .flatMap(({ methods }) => named(methods, name));
  }

  /** Those methods, and all the student's code that they can run. */
  reachedFrom(name: string): MethodSymbol[] {
    const known = this.reached.get(name);
    if (known) return known;
    const found = new Set(name === "<init>" ? this.symbol.constructors : this.methods(name));
    for (const method of found)
      visitBody(method, (node) => {
        if ((node.kind !== "call" && node.kind !== "new") || !this.own.includes(node.method.owner))
          return;
        found.add(node.method);
        // Whoever gets an iterator goes on to call its methods.
        if (node.kind === "new")
          for (const each of ["hasNext", "next"])
            named(node.method.owner.methods, each).forEach((inner) => found.add(inner));
      });
    this.reached.set(name, [...found]);
    return [...found];
  }

  /** The first statement or expression of that kind which a call of this name can run. */
  find(
    name: string,
    test: (node: Node, method: MethodSymbol) => boolean,
    methods = this.reachedFrom(name),
  ): Place | undefined {
    let place: Place | undefined;
    for (const method of methods)
      visitBody(method, (node) => {
        if (!place && test(node, method))
          place = { path: method.owner.file.path, line: node.span.line };
      });
    return place;
  }

  placeOf(name: string): Place {
    const { span, owner } = this.methods(name)[0] ?? { span: this.symbol.span, owner: this.symbol };
    return { path: owner.file.path, line: span.line };
  }

  /** The class's own methods and constructors and those of the classes inside it, without its `main`. */
  allCode(): MethodSymbol[] {
    return this.own
      .filter((each) => topLevelOf(each) === this.symbol)
      .flatMap(({ methods, constructors, instanceInitializer }) => [
        ...methods,
        ...constructors,
        ...(instanceInitializer ? [instanceInitializer] : []),
      ])
      .filter(({ name }) => name !== "main");
  }
}

function visitBody({ body }: MethodSymbol, visit: (node: Node) => void): void {
  if (body) walk(body.block, visit);
}

/** As a starter leaves it: it is empty, returns a fixed value, or only throws. */
export function isStub({ body, role, isGenerated }: MethodSymbol): boolean {
  if (!body || role !== "method" || isGenerated) return false;
  const [first, ...others] = body.block.statements.filter(({ kind }) => kind !== "empty");
  if (others.length > 0) return false;
  if (first?.kind !== "return") return first === undefined || first.kind === "throw";
  const value = first.value?.kind === "box" ? first.value.value : first.value;
  return value === undefined || value.kind === "null" || value.kind === "constant";
}
