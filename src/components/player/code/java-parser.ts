// The Java parser in Node, for what a page is built with.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadParser } from "../../../java/syntax/parser.ts";

const read = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name));

export const parser = await loadParser({
  runtime: read("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: read("tree-sitter-java/tree-sitter-java.wasm"),
});
