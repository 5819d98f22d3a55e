import { readFileSync } from "node:fs";
import { loadParser } from "../../../src/java/syntax/parser.ts";

const parser = await loadParser({
  runtime: readFileSync("node_modules/web-tree-sitter/web-tree-sitter.wasm"),
  grammar: readFileSync("node_modules/tree-sitter-java/tree-sitter-java.wasm"),
});

export const parse = (text, options) => parser.parse({ path: "Main.java", text }, options);
