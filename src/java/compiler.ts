// The passes in order: parse, resolve and check types, then check the flow. Bytecode is made as a program runs.
import { checkFlow } from "./flow/check-flow.ts";
import type { Library } from "./library/library.ts";
import { lint } from "./lints/lint.ts";
import { known, type Diagnostic } from "./problem.ts";
import { checkProject } from "./semantics/check-project.ts";
import { splitName } from "./semantics/declarations/class-table.ts";
import { LibraryTable } from "./semantics/declarations/library-table.ts";
import type { Program } from "./semantics/program.ts";
import type { SourceFile } from "./source.ts";
import type { Parser } from "./syntax/parser.ts";

export interface CompileOptions {
  /** `java.util` needs no import, and a public class may have any name. */
  isScratchpad?: boolean;
}

/** Keep one for many programs: it remembers what it has read of the library. */
export class Compiler {
  private readonly library: LibraryTable;

  constructor(parser: Parser, library: Library) {
    this.library = new LibraryTable(parser, library);
  }

  compile(files: SourceFile[], { isScratchpad = false }: CompileOptions = {}): Program {
    const { library } = this;
    const libraryClass = (name: string) => known(library.find(...splitName(name)));
    const parsed = files
      .filter(({ path }) => path.endsWith(".java"))
      .map((file) => library.parser.parse(file));
    const units = parsed.flatMap(({ unit }) => unit ?? []);
    if (units.length < parsed.length)
      return {
        files,
        classes: [],
        diagnostics: parsed.flatMap(({ diagnostics }) => diagnostics),
        libraryClass,
      };

    const { classes, diagnostics: found } = checkProject(units, library, isScratchpad);
    const flowErrors = () =>
      classes.flatMap((symbol) => checkFlow(symbol).map((problem) => problem.in(symbol.file.path)));
    const errors = found.length > 0 ? found : flowErrors();
    const diagnostics = inOrder(errors.length > 0 ? errors : lint(classes), files);
    return { files, classes, diagnostics, libraryClass };
  }
}

/** By file and place, with one for each place. */
function inOrder(diagnostics: Diagnostic[], files: SourceFile[]): Diagnostic[] {
  const order = new Map(files.map(({ path }, index) => [path, index]));
  const compare = (a: Diagnostic, b: Diagnostic) =>
    (order.get(a.path) ?? 0) - (order.get(b.path) ?? 0) || a.span.from - b.span.from;
  return diagnostics
    .toSorted(compare)
    .filter((each, index, all) => index === 0 || compare(each, all[index - 1] as Diagnostic) !== 0);
}
