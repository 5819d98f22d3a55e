import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Compiler } from "../java/compiler.ts";
import type { Library } from "../java/library/library.ts";
import { loadParser } from "../java/syntax/parser.ts";

const LIBRARY = new URL("../java/library/", import.meta.url);
const { resolve } = createRequire(import.meta.url);

/** The compiler, with its grammar and library read from the disk. */
export async function loadCompiler(): Promise<Compiler> {
  // The build copies the grammar, so that an installed Setpiece does not need its package.
  const grammar = import.meta.url.endsWith(".ts")
    ? resolve("tree-sitter-java/tree-sitter-java.wasm")
    : new URL("../java/syntax/tree-sitter-java.wasm", import.meta.url);
  const parser = await loadParser({
    runtime: readFileSync(resolve("web-tree-sitter/web-tree-sitter.wasm")),
    grammar: readFileSync(grammar),
  });
  return new Compiler(parser, libraryOnDisk());
}

function libraryOnDisk(): Library {
  return {
    paths: readdirSync(LIBRARY, { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".java"))
      .map((path) => path.replaceAll("\\", "/")),
    read: (path) => readFileSync(new URL(path, LIBRARY), "utf8"),
  };
}
