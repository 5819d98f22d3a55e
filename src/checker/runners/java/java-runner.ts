// Calls a student's Java from TypeScript. Its limits are counted and not timed, so every device gives one verdict.
import { findMethods } from "../../../java/semantics/members.ts";
import type { Program } from "../../../java/semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../../../java/semantics/symbols.ts";
import { classTypesOf } from "../../../java/semantics/types/hierarchy.ts";
import { BOOLEAN, INT, LONG } from "../../../java/semantics/types/primitives.ts";
import { fileNameOf } from "../../../java/source.ts";
import type { Print } from "../../../java/vm/context.ts";
import { Machine } from "../../../java/vm/machine.ts";
import type { Outcome } from "../../../java/vm/outcome.ts";
import { isReference, type Reference, type Value } from "../../../java/vm/values.ts";
import { chooseMethod, type Argument } from "./choose-method.ts";
import { JavaFault, type Place } from "./java-fault.ts";
import { plainOf, type Plain } from "./plain.ts";
import { hasStaticState } from "./static-state.ts";
import type { Term } from "./terms.ts";

export const JAVA_RUN_LIMITS = { instructions: 1_000_000, heapBytes: 32 * 1024 * 1024 };

/** What a call gave. */
export interface Result {
  plain: Plain;
  value: Value | undefined;
  /** The very objects that it was passed. */
  passed: Value[];
}

export class JavaRunner {
  readonly program: Program;
  /** For each call. */
  budget = JAVA_RUN_LIMITS.instructions;
  private readonly isOwn: (path: string) => boolean;
  private readonly print: Print | undefined;
  private readonly hasStaticState: boolean;
  private readonly variables = new Map<string, Value>();
  private machine: Machine;

  /** `isOwn` tells the student's files from any that stand in for theirs. */
  constructor(program: Program, isOwn: (path: string) => boolean = () => true, print?: Print) {
    this.program = program;
    this.isOwn = isOwn;
    this.print = print;
    this.hasStaticState = hasStaticState(program);
    this.machine = this.newMachine();
  }

  /** How many the machine has run. The difference across a call is that call's work. */
  get instructions(): number {
    return this.machine.instructions;
  }

  /** Forgets every object, and all that static fields hold. */
  reset(): void {
    if (this.hasStaticState) this.machine = this.newMachine();
    this.machine.held.clear();
    this.variables.clear();
  }

  /** Later terms can name the value. */
  keep(name: string, value: Value | undefined): void {
    this.variables.set(name, value ?? null);
    if (isReference(value)) this.machine.held.add(value);
  }

  evaluate(term: Term): Value {
    const { value } = this.argumentOf(term);
    return typeof value === "object" ? value : this.box(value);
  }

  /** Calls an instance method, or a static one of the object's class. */
  call(receiver: Value | undefined, name: string, terms: Term[] = []): Result {
    if (!isReference(receiver))
      throw new JavaFault(
        "exception",
        `gives null, so ${name} cannot be called on it`,
        undefined,
        "NullPointerException",
      );
    const symbol =
      classTypesOf(receiver.type.erased)[0]?.symbol ??
      this.program.libraryClass("java.lang.Object");
    return this.callAmong(findMethods(symbol, name), name, terms, receiver);
  }

  callStatic(className: string, name: string, terms: Term[] = []): Result {
    return this.callAmong(findMethods(this.classNamed(className), name), name, terms);
  }

  classNamed(written: string): ClassSymbol {
    const name = written.replace(/<.*/, "");
    const symbol = this.program.classes.find((each) => each.name === name && !each.enclosingClass);
    if (symbol) return symbol;
    if (name === "Object") return this.program.libraryClass("java.lang.Object");
    throw new JavaFault("missing", `needs a class called ${name}`);
  }

  private newMachine(): Machine {
    const machine = new Machine(this.program, {
      heapBytes: JAVA_RUN_LIMITS.heapBytes,
      print: this.print,
    });
    machine.endInput();
    return machine;
  }

  private argumentOf(term: Term): Argument {
    const { context } = this.machine;
    if (typeof term === "string") return { value: context.intern(term) };
    if (typeof term !== "object" || term === null) return { value: term };
    if ("copy" in term) return { value: context.newString(term.copy) };
    if ("boxed" in term) return { value: this.box(term.boxed) };
    if ("asObject" in term)
      return { value: this.evaluate(term.asObject) as Reference | null, isObject: true };
    if ("variable" in term) return { value: this.variables.get(term.variable) as Reference | null };
    const symbol = this.classNamed(term.new);
    return {
      value: this.callAmong(symbol.constructors, `the constructor of ${symbol.name}`, term.with)
        .value as Reference,
    };
  }

  private box(value: number | boolean): Reference {
    const [name, type] = typeof value === "number" ? ["Integer", INT] : ["Boolean", BOOLEAN];
    const valueOf = findMethods(this.program.libraryClass(`java.lang.${name}`), "valueOf").find(
      ({ parameterTypes }) => parameterTypes[0] === type,
    );
    return this.run(valueOf as MethodSymbol, [Number(value)]) as Reference;
  }

  private callAmong(
    candidates: MethodSymbol[],
    name: string,
    terms: Term[],
    receiver?: Reference,
  ): Result {
    const given = terms.map((term) => this.argumentOf(term));
    const method = chooseMethod(candidates, given);
    if (!method)
      throw new JavaFault(
        "missing",
        `does not compile, because ${name} is missing, is private or takes other parameters`,
      );
    const passed = given.map(({ value }, index): Value => {
      const type = method.parameterTypes[index];
      if (typeof value === "object") return value;
      return type?.kind !== "primitive"
        ? this.box(value)
        : type === LONG
          ? BigInt(value)
          : Number(value);
    });
    const value = this.run(method, receiver && !method.isStatic ? [receiver, ...passed] : passed);
    return {
      plain: plainOf(value, method.role === "method" ? method.result : undefined),
      value,
      passed,
    };
  }

  private run(method: MethodSymbol, values: Value[]): Value | undefined {
    this.machine.startCall(method, values);
    const outcome = this.machine.run(this.budget);
    if (outcome.kind === "returned") return outcome.value;
    throw this.faultOf(outcome);
  }

  private faultOf(outcome: Outcome): JavaFault {
    if (outcome.kind === "threw") {
      const name = outcome.exception.type.symbol?.name ?? "";
      const places = outcome.stack.map(({ fileName, line, isLibrary }) => {
        const file = isLibrary
          ? undefined
          : this.program.files.find(
              (each) => fileNameOf(each) === fileName && this.isOwn(each.path),
            );
        return file && { path: file.path, line };
      });
      const thrown = /"main" (?:\w+\.)*(.*)/.exec(outcome.trace)?.[1];
      return new JavaFault("exception", `throws ${name}`, places.find(Boolean), name, thrown);
    }
    const place = this.placeReached();
    return outcome.kind === "exited"
      ? new JavaFault("exit", "calls System.exit", place)
      : new JavaFault("endless", "never returns", place);
  }

  private placeReached(): Place | undefined {
    for (let { frame } = this.machine; frame; frame = frame.caller) {
      const { file, isLibrary } = frame.method.symbol.owner;
      const { line } = frame.at.site;
      if (line !== undefined && !isLibrary && this.isOwn(file.path))
        return { path: file.path, line };
    }
    return undefined;
  }
}
