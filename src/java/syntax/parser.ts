import { Problem, type Diagnostic } from "../problem.ts";
import type { SourceFile } from "../source.ts";
import type { CompilationUnit } from "./ast.ts";
import { typographyProblem } from "./errors/characters.ts";
import { explain, explainKeyword } from "./errors/explain.ts";
import { Failure } from "./errors/failure.ts";
import { Grammar, type ParserWasm } from "./grammar.ts";
import { mask } from "./mask.ts";
import { refuseDeepBrackets } from "./nesting.ts";
import { MisplacedKeyword } from "./read-name.ts";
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
  const { shape, typography } = mask(source.text);
  if (!isLibrary) refuseDeepBrackets(shape, source);
  const failureAt = (offset: number) => new Failure(grammar, source, shape, offset);
  const root = isLibrary
    ? parseSkippingBodies(grammar, source, shape)
    : grammar.parse(shape, source);
  if (!root) throw explain(failureAt(grammar.reach(shape)));
  try {
    const unit = readUnit(root);
    // Bare statements are often typed on a phone, which curls the quotes unasked.
    if (typography[0] && !unit.isLoose) throw typographyProblem(typography[0], source);
    return unit;
  } catch (error) {
    if (!(error instanceof MisplacedKeyword)) throw error;
    throw explainKeyword(failureAt(error.offset)) ?? error;
  }
}
