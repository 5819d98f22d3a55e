import type { Diagnostic } from "../../problem.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { ClassSymbol } from "../symbols.ts";
import type { Lang } from "../types/boxing.ts";

/** The classes of the library or of one project, and what checking them has found so far. */
export abstract class ClassTable {
  abstract readonly lang: Lang;
  abstract readonly isLibrary: boolean;
  readonly parser: Parser;
  readonly diagnostics: Diagnostic[] = [];
  /** With the nested, local and anonymous ones. */
  readonly classes: ClassSymbol[] = [];
  readonly laterChecks: (() => void)[] = [];
  /** While this is above 0, code is only being tried, and leaves no trace. */
  trials = 0;
  private readonly localNames = new Map<string, number>();

  constructor(parser: Parser) {
    this.parser = parser;
  }

  /** A top-level class. */
  abstract find(packageName: string, name: string): ClassSymbol | undefined;

  /** The full name of every top-level class. */
  abstract names(): string[];

  /** As javac names them: `Main$1`, `Main$2`, `Main$1Helper`. */
  nameLocal(owner: ClassSymbol, name: string): string {
    const key = `${owner.binaryName} ${name}`;
    const number = (this.localNames.get(key) ?? 0) + 1;
    if (this.trials === 0) this.localNames.set(key, number);
    return `${owner.binaryName}$${number}${name}`;
  }
}

export function qualify(packageName: string, name: string): string {
  return packageName === "" ? name : `${packageName}.${name}`;
}

export function splitName(fullName: string): [packageName: string, name: string] {
  const dot = fullName.lastIndexOf(".");
  return [fullName.slice(0, Math.max(0, dot)), fullName.slice(dot + 1)];
}
