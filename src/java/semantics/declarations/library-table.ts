import type { Library } from "../../library/library.ts";
import { known } from "../../problem.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { ClassSymbol } from "../symbols.ts";
import type { Lang } from "../types/boxing.ts";
import { rawType } from "../types/erase.ts";
import { ClassTable, qualify } from "./class-table.ts";
import { UnitScope } from "./unit-scope.ts";

/** The library's classes. Each is parsed when it is first named, and serves every later program. */
export class LibraryTable extends ClassTable {
  readonly isLibrary = true;
  readonly lang: Lang = (name) => rawType(known(this.find("java.lang", name)));
  private readonly library: Library;
  private readonly paths: Map<string, string>;
  private readonly loaded = new Map<string, ClassSymbol>();

  constructor(parser: Parser, library: Library) {
    super(parser);
    this.library = library;
    this.paths = new Map(
      library.paths.map((path) => [path.replace(".java", "").replaceAll("/", "."), path]),
    );
  }

  find(packageName: string, name: string): ClassSymbol | undefined {
    const fullName = qualify(packageName, name);
    const path = this.paths.get(fullName);
    if (path !== undefined && !this.loaded.has(fullName))
      this.loaded.set(fullName, this.load(path));
    return this.loaded.get(fullName);
  }

  names(): string[] {
    return [...this.paths.keys()];
  }

  private load(path: string): ClassSymbol {
    const { unit, diagnostics } = this.parser.parse(
      { path, text: this.library.read(path) },
      { isLibrary: true },
    );
    if (!unit)
      throw new Error(
        `${path}:${diagnostics[0]?.span.line ?? 0}: ${diagnostics[0]?.message ?? ""}`,
      );
    return known(new UnitScope(unit, this).classes[0]);
  }
}
