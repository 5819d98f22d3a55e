// Which class a simple name means in a file.
import { isJdkClass, isJdkPackage } from "../../library/missing.ts";
import { code } from "../../markup.ts";
import { Problem, Unsupported } from "../../problem.ts";
import { nearest, unknownName } from "../../suggest.ts";
import type { CompilationUnit, Import, Name } from "../../syntax/ast.ts";
import { classLacking, findField, findMemberClass, findMethods } from "../members.ts";
import type { ClassSymbol } from "../symbols.ts";
import { qualify, splitName, type ClassTable } from "./class-table.ts";

const dotted = (names: Name[]) => names.map(({ text }) => text).join(".");
const lastOf = ({ names }: Import) => names.at(-1) as Name;

export class Imports {
  private readonly unit: CompilationUnit;
  private readonly table: ClassTable;
  /** Those whose classes need no import of their own. */
  readonly packages: string[];
  private readonly found = new Map<string, ClassSymbol>();

  constructor(unit: CompilationUnit, table: ClassTable, implicitPackages: string[]) {
    this.unit = unit;
    this.table = table;
    const written = unit.imports
      .filter(({ isWildcard, isStatic }) => isWildcard && !isStatic)
      .map(({ names }) => dotted(names));
    this.packages = [...new Set(["java.lang", ...written, ...implicitPackages])];
  }

  findInPackage(packageName: string, { text, span }: Name): ClassSymbol | undefined {
    const symbol = this.table.find(packageName, text);
    if (!symbol && isJdkClass(packageName, text))
      throw new Unsupported(span, code(qualify(packageName, text)));
    return symbol;
  }

  findClass(name: Name): ClassSymbol | undefined {
    const symbol =
      this.found.get(name.text) ??
      this.findSingle(name) ??
      this.table.find(this.unit.packageName, name.text) ??
      this.findOnDemand(name);
    if (symbol) this.found.set(name.text, symbol);
    return symbol;
  }

  staticImportsOf(name: string): ClassSymbol[] {
    return this.unit.imports
      .filter((each) => each.isStatic && (each.isWildcard || lastOf(each).text === name))
      .flatMap(
        ({ names, isWildcard }) => this.classAt(isWildcard ? names : names.slice(0, -1)) ?? [],
      );
  }

  /** Something that the library lacks may be imported. Only a use of it is refused. */
  check(each: Import): void {
    const { names, isStatic, isWildcard } = each;
    const last = lastOf(each);
    const path = isStatic && !isWildcard ? names.slice(0, -1) : names;
    const symbol = this.classAt(path);
    if (!symbol) {
      const isPackage =
        isWildcard &&
        !isStatic &&
        (isJdkPackage(dotted(path)) ||
          this.table.names().some((name) => splitName(name)[0] === dotted(path)));
      if (!isPackage) throw this.unknownImport(path, isWildcard && !isStatic);
    } else if (path !== names && !this.hasMember(symbol, last.text))
      throw new Problem(
        last.span,
        `${code(symbol.name)} has no static member called ${code(last.text)}.`,
      );
  }

  private hasMember(symbol: ClassSymbol, name: string): boolean {
    return Boolean(
      findField(symbol, name) ??
      findMethods(symbol, name)[0] ??
      findMemberClass(symbol, name) ??
      classLacking(symbol, name),
    );
  }

  private unknownImport(path: Name[], isPackage: boolean): Problem {
    const span = { ...(path[0] as Name).span, to: (path.at(-1) as Name).span.to };
    const known = this.table.names().map((name) => (isPackage ? splitName(name)[0] : name));
    const advice =
      "If it is from another library, add its source files. If nothing uses it, remove this line.";
    return unknownName(
      span,
      `There is no ${isPackage ? "package" : "class"} ${code(dotted(path))} to import.`,
      nearest(dotted(path), known),
      advice,
    );
  }

  /** The class at a path such as `java.util.Map.Entry`. */
  private classAt(names: Name[]): ClassSymbol | undefined {
    let symbol: ClassSymbol | undefined;
    for (const [index, name] of names.entries()) {
      const outer = symbol;
      symbol = outer
        ? findMemberClass(outer, name.text)
        : index > 0
          ? this.findInPackage(dotted(names.slice(0, index)), name)
          : undefined;
      if (outer && !symbol && classLacking(outer, name.text))
        throw new Unsupported(name.span, code(`${outer.name}.${name.text}`));
      if (outer && !symbol) return undefined;
    }
    return symbol;
  }

  private findSingle(name: Name): ClassSymbol | undefined {
    for (const { names, isWildcard, isStatic } of this.unit.imports) {
      if (isWildcard || names.at(-1)?.text !== name.text) continue;
      const owner = isStatic ? this.classAt(names.slice(0, -1)) : undefined;
      const symbol = isStatic
        ? owner && findMemberClass(owner, name.text)
        : this.classAt([...names.slice(0, -1), name]);
      if (symbol) return symbol;
    }
    return undefined;
  }

  private findOnDemand(name: Name): ClassSymbol | undefined {
    const inPackages = this.packages.flatMap(
      (packageName) => this.table.find(packageName, name.text) ?? [],
    );
    const [first, second] = inPackages.filter(({ access }) => access === "public");
    if (first && second)
      throw new Problem(
        name.span,
        `Both ${code(first.binaryName)} and ${code(second.binaryName)} are imported. Import the one that you mean by its full name.`,
      );
    if (first) return first;

    const wildcards = this.unit.imports.filter(({ isWildcard }) => isWildcard);
    const member = wildcards
      .flatMap(({ names }) => this.classAt(names) ?? [])
      .map((owner) => findMemberClass(owner, name.text))
      .find(Boolean);
    return (
      member ??
      this.packages
        .map((packageName) => this.findInPackage(packageName, name))
        .find((symbol) => symbol?.access === "public")
    );
  }
}
