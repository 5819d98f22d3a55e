// The machine in Node, for the runs that a page is built with.
import { Compiler } from "../../../java/compiler.ts";
import type { Replay } from "../../../java/trace/replay.ts";
import { runSnippet } from "../../../java/trace/run-snippet.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import { parser } from "../../player/code/java-parser.ts";
import { loadShapes } from "../../views/memory/load-shapes.ts";
import { library } from "./bundled-library.ts";

await loadShapes();
export const compiler = new Compiler(parser, library);

export function runNow(text: string, options?: SnapshotOptions): Replay {
  return runSnippet(compiler, text, options);
}
