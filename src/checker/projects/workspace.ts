import type { Compiler } from "../../java/compiler.ts";
import type { SourceFile } from "../../java/source.ts";
import type { ClassReport, Corrections } from "./report.ts";

/** All that a check works from. */
export interface Workspace {
  compiler: Compiler;
  /** The student's. */
  files: SourceFile[];
  /** The model classes, with paths such as `SimpleList.java`. */
  models: SourceFile[];
  corrections?: Corrections;
}

/** The classes that one kind of project finds among the files, the most basic first. */
export interface Plan {
  /** Such as "the hash-table project". */
  project: string;
  classes: { name: string; check(earlier: ClassReport[]): ClassReport }[];
}
