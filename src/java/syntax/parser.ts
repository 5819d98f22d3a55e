import { Problem, type Diagnostic } from "../problem.ts";
import type { SourceFile } from "../source.ts";
import type { CompilationUnit } from "./ast.ts";
import { Grammar, type ParserWasm } from "./grammar.ts";
import { mask } from "./mask.ts";
import { readUnit } from "./read-unit.ts";
import { parseSkippingBodies } from "./skip-bodies.ts";
import { SourceText } from "./source-text.ts";

export interface Parser {
  /** A file with a syntax error has no unit, and only its first error is given. */
  parse(
    file: SourceFile,
    options?: { isLibrary?: boolean },
  ): { unit?: CompilationUnit; diagnostics: Diagnostic[] };
}

export async function loadParser(wasm: ParserWasm): Promise<Parser> {
  const grammar = await Grammar.load(wasm);
  return {
    parse(file, { isLibrary = false } = {}) {
      try {
        return { unit: parseFile(grammar, file, isLibrary), diagnostics: [] };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return { diagnostics: [error.in(file.path)] };
      }
    },
  };
}

function parseFile(grammar: Grammar, file: SourceFile, isLibrary: boolean): CompilationUnit {
  const source = new SourceText(file);
  const { shape } = mask(source.text);
  const root = isLibrary
    ? parseSkippingBodies(grammar, source, shape)
    : grammar.parse(shape, source);
  if (root) return readUnit(root);
  const reach = grammar.reach(shape);
  throw new Problem(source.span(reach, reach), "There is a syntax error here.");
}
