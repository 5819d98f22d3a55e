import ts from "typescript";

const SOURCES = import.meta.glob<string>(["./index.ts", "./{engine,solvers}/**/*.ts"], {
  base: "/src",
  query: "?raw",
  import: "default",
  eager: true,
});

/** The declaration of each class that the library exports, but for its errors. */
export function exportedClasses(): ts.ClassDeclaration[] {
  return parse("./index.ts")
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause, moduleSpecifier }) => {
      if (!exportClause || !ts.isNamedExports(exportClause)) return [];
      if (!moduleSpecifier || !ts.isStringLiteral(moduleSpecifier)) return [];
      const names = exportClause.elements.map(({ name }) => name.text);
      return parse(moduleSpecifier.text)
        .statements.filter(ts.isClassDeclaration)
        .filter(({ name }) => name && names.includes(name.text) && !name.text.endsWith("Error"));
    });
}

function parse(path: string): ts.SourceFile {
  const source = SOURCES[path];
  if (source === undefined) throw new Error(`The library has no file ${path}.`);
  return ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
}
