import type { Diagnostic } from "../problem.ts";
import type { SourceFile } from "../source.ts";
import type { ClassSymbol } from "./symbols.ts";

/** A checked project, with the library behind it. */
export interface Program {
  /** Every file of the project, Java or not. */
  files: SourceFile[];
  /** The project's own classes, with the nested, local and anonymous ones. */
  classes: ClassSymbol[];
  /** The first error is the one that javac would give first. */
  diagnostics: Diagnostic[];
  /** A top-level class of the library, such as `java.lang.String`. */
  libraryClass(name: string): ClassSymbol;
}
