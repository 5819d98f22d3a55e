import grammar from "tree-sitter-java/tree-sitter-java.wasm?url";
import runtime from "web-tree-sitter/web-tree-sitter.wasm?url";
import { Compiler } from "../../../java/compiler.ts";
import { loadParser } from "../../../java/syntax/parser.ts";
import { library } from "./bundled-library.ts";

/** The compiler, for a worker. */
export async function loadBundledCompiler(): Promise<Compiler> {
  return new Compiler(await loadParser({ runtime, grammar }), library);
}
