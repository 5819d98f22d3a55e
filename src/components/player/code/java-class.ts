import type { SourceFile, Span } from "../../../java/source.ts";
import type { ClassDeclaration } from "../../../java/syntax/ast.ts";
import { parser } from "./java-parser.ts";

/** A class, with the text of its file. */
export interface JavaClass {
  declaration: ClassDeclaration;
  text: string;
}

/** The classes that a file declares, nested ones too. */
export function parseClasses(file: SourceFile): JavaClass[] {
  const { unit, diagnostics } = parser.parse(file);
  if (!unit) {
    const problems = diagnostics.map(({ span, message }) => `line ${span.line}: ${message}`);
    throw new Error(`${file.path}, ${problems.join(" ")}`);
  }
  return unit.classes.flatMap(withNested).map((declaration) => ({ declaration, text: file.text }));
}

function withNested(owner: ClassDeclaration): ClassDeclaration[] {
  return [owner, ...owner.members.filter((member) => member.kind === "class").flatMap(withNested)];
}

/** The doc comment just before a declaration, with the space between them, or nothing. */
export function commentBefore({ from }: Span, text: string): string {
  return /\/\*\*(?:(?!\*\/)[^])*\*\/\s*$/.exec(text.slice(0, from))?.[0] ?? "";
}
