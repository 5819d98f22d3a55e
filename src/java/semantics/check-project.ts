// From the files' syntax trees to their classes, with every name resolved and every type checked.
import { code } from "../markup.ts";
import { Problem, Unsupported, type Diagnostic } from "../problem.ts";
import type { CompilationUnit } from "../syntax/ast.ts";
import { attempt } from "./declarations/attempt.ts";
import { checkClass, resolveDeclarations, withMemberClasses } from "./declarations/check-class.ts";
import { ClassTable, qualify } from "./declarations/class-table.ts";
import type { LibraryTable } from "./declarations/library-table.ts";
import { UnitScope } from "./declarations/unit-scope.ts";
import type { Program } from "./program.ts";
import type { ClassSymbol } from "./symbols.ts";
import type { Lang } from "./types/boxing.ts";

class ProjectTable extends ClassTable {
  readonly isLibrary = false;
  readonly lang: Lang;
  readonly topLevel = new Map<string, ClassSymbol>();
  private readonly library: LibraryTable;

  constructor(library: LibraryTable) {
    super(library.parser);
    this.library = library;
    this.lang = library.lang;
  }

  find(packageName: string, name: string): ClassSymbol | undefined {
    return this.topLevel.get(qualify(packageName, name)) ?? this.library.find(packageName, name);
  }

  names(): string[] {
    return [...this.library.names(), ...this.topLevel.keys()];
  }
}

export function checkProject(
  units: CompilationUnit[],
  library: LibraryTable,
  isScratchpad: boolean,
): Pick<Program, "classes" | "diagnostics"> {
  const table = new ProjectTable(library);
  const files = units.map((unit) => ({ unit, scope: new UnitScope(unit, table, isScratchpad) }));
  for (const { scope } of files)
    for (const symbol of scope.classes) attempt({ file: scope }, () => register(symbol, table));
  for (const { unit, scope } of files)
    for (const each of unit.imports)
      attempt({ file: scope }, () => allowingUnsupported(() => scope.imports.check(each)));

  const topLevel = files.flatMap(({ scope }) => scope.classes);
  const all = topLevel.flatMap(withMemberClasses);
  const { classes } = table;
  classes.push(...all);
  all.forEach(resolveDeclarations);
  // An unknown type in a declaration would make errors of all the code that uses it.
  if (table.diagnostics.length > 0) return { classes, diagnostics: causesAmong(table.diagnostics) };
  topLevel.forEach(checkClass);
  for (const check of table.laterChecks) check();
  return table;
}

/** What the library lacks may have held the names that seem to be unknown. */
function causesAmong(diagnostics: Diagnostic[]): Diagnostic[] {
  const unsupported = diagnostics.filter(({ severity }) => severity === "unsupported");
  return unsupported.length > 0 ? unsupported : diagnostics;
}

function register(symbol: ClassSymbol, { topLevel }: ProjectTable): void {
  const other = topLevel.get(symbol.binaryName);
  if (other)
    throw new Problem(
      symbol.span,
      `There is already a class called ${code(symbol.name)}, in ${code(other.file.path)}. Remove or rename one of the two.`,
    );
  if (symbol.packageName.startsWith("java."))
    throw new Problem(
      symbol.span,
      "Packages that begin with `java.` are kept for Java's own classes.",
    );
  topLevel.set(symbol.binaryName, symbol);
}

function allowingUnsupported(check: () => void): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
  }
}
