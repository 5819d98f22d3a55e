import { known, Problem } from "../../problem.ts";
import type { SourceFile } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { CHECKER } from "../bodies/check-body.ts";
import { Scope, type FileScope } from "../scope.ts";
import type { ClassSymbol, ClassType } from "../symbols.ts";
import type { Lang } from "../types/boxing.ts";
import { attempt } from "./attempt.ts";
import { checkClass, resolveDeclarations, withMemberClasses } from "./check-class.ts";
import { qualify, splitName, type ClassTable } from "./class-table.ts";
import { DeclaredClass } from "./declared-class.ts";
import { Imports } from "./imports.ts";

/** What a scratchpad may use without an import. */
const SCRATCHPAD_PACKAGES = ["java.util", "java.util.function"];

/** One file, and the classes at its top level. */
export class UnitScope implements FileScope {
  readonly file: SourceFile;
  readonly packageName: string;
  readonly isLibrary: boolean;
  readonly requiresFileName: boolean;
  readonly lang: Lang;
  readonly imports: Imports;
  readonly classes: DeclaredClass[];
  private readonly table: ClassTable;

  constructor(unit: ast.CompilationUnit, table: ClassTable, isScratchpad = false) {
    const isInformal = isScratchpad || unit.isLoose;
    this.table = table;
    this.file = unit.file;
    this.packageName = unit.packageName;
    this.isLibrary = table.isLibrary;
    this.requiresFileName = !isInformal;
    this.lang = table.lang;
    this.imports = new Imports(unit, table, isInformal ? SCRATCHPAD_PACKAGES : []);
    const scope = new Scope(this, CHECKER);
    this.classes = unit.classes.map(
      (node) =>
        new DeclaredClass(node, scope, { binaryName: qualify(unit.packageName, node.name.text) }),
    );
  }

  findClass(name: ast.Name): ClassSymbol | undefined {
    return this.classes.find((symbol) => symbol.name === name.text) ?? this.imports.findClass(name);
  }

  findInPackage(packageName: string, name: ast.Name): ClassSymbol | undefined {
    return this.imports.findInPackage(packageName, name);
  }

  staticImportsOf(name: string): ClassSymbol[] {
    return this.imports.staticImportsOf(name);
  }

  knownClasses(): Map<string, string | undefined> {
    const visible = [this.packageName, "", ...this.imports.packages];
    return new Map(
      this.table
        .names()
        .map(splitName)
        .map(([packageName, name]) => [
          name,
          visible.includes(packageName) ? undefined : packageName,
        ]),
    );
  }

  parseMembers(text: string): ast.Member[] {
    const { unit } = this.table.parser.parse(
      { path: "Generated.java", text: `class Generated {${text}}` },
      { isLibrary: true },
    );
    return known(unit?.classes[0]).members;
  }

  report(problem: Problem): void {
    if (this.table.trials > 0) throw problem;
    this.table.diagnostics.push(problem.in(this.file.path));
  }

  later(check: () => void): void {
    if (this.isLibrary || this.table.trials > 0) return;
    this.table.laterChecks.push(() => attempt({ file: this }, check));
  }

  succeeds(task: () => void): boolean {
    this.table.trials++;
    try {
      task();
      return true;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    } finally {
      this.table.trials--;
    }
  }

  declareLocal(node: ast.ClassDeclaration, scope: Scope, parent?: ClassType): ClassSymbol {
    const { table } = this;
    const { text, span } = node.name;
    if (scope.withinClass().some(({ types }) => types.has(text)))
      throw new Problem(span, "This method already has a class of this name.");
    const symbol = new DeclaredClass(node, scope, {
      binaryName: table.nameLocal(scope.owner, text),
      enclosingClass: scope.owner,
      isLocal: true,
      parent,
    });
    if (!parent) scope.types.set(text, symbol);
    if (table.trials > 0) return symbol;

    // It is checked now, while the scope holds just the variables that come before it.
    const all = withMemberClasses(symbol);
    const problemsBefore = table.diagnostics.length;
    table.classes.push(...all);
    all.forEach(resolveDeclarations);
    if (table.diagnostics.length === problemsBefore) checkClass(symbol);
    else scope.routine.failure ??= new Problem(span, known(table.diagnostics.at(-1)).message);
    return symbol;
  }
}
