// The machine in Node, for the runs that a page is built with.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Compiler } from "../../../java/compiler.ts";
import { loadParser } from "../../../java/syntax/parser.ts";
import type { Replay } from "../../../java/trace/replay.ts";
import { runSnippet } from "../../../java/trace/run-snippet.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import { loadShapes } from "../../views/memory/load-shapes.ts";
import { library } from "./bundled-library.ts";

const read = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name));
const parser = await loadParser({
  runtime: read("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: read("tree-sitter-java/tree-sitter-java.wasm"),
});
await loadShapes();
export const compiler = new Compiler(parser, library);

export function runNow(text: string, options?: SnapshotOptions): Replay {
  return runSnippet(compiler, text, options);
}
