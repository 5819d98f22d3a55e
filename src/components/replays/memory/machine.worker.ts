import { expose } from "comlink";
import grammar from "tree-sitter-java/tree-sitter-java.wasm?url";
import runtime from "web-tree-sitter/web-tree-sitter.wasm?url";
import { Compiler } from "../../../java/compiler.ts";
import { loadParser } from "../../../java/syntax/parser.ts";
import type { Debugger } from "../../../java/trace/debugger.ts";
import type { Replay } from "../../../java/trace/replay.ts";
import { runSnippet } from "../../../java/trace/run-snippet.ts";
import { Session } from "../../../java/trace/session.ts";
import type { SnapshotOptions } from "../../../java/trace/snapshot.ts";
import { library } from "./bundled-library.ts";

export interface JavaWorker extends Debugger {
  runSnippet(text: string, options?: SnapshotOptions): Replay;
}

type Later<Api> = {
  [Name in keyof Api]: Api[Name] extends (...values: infer Values) => infer Result
    ? (...values: Values) => Promise<Result>
    : never;
};

const compiler = loadParser({ runtime, grammar }).then((parser) => new Compiler(parser, library));
const session = compiler.then((loaded) => new Session(loaded));

// A message that came before `expose` would be lost, so each call waits for the parser instead.
const api: Later<JavaWorker> = {
  runSnippet: async (text, options) => runSnippet(await compiler, text, options),
  compile: async (files) => (await session).compile(files),
  start: async (mainClass, args) => (await session).start(mainClass, args),
  run: async () => (await session).run(),
  giveInput: async (line) => (await session).giveInput(line),
  stopRecording: async () => (await session).stopRecording(),
  momentAt: async (position, options) => (await session).momentAt(position, options),
  destinationOf: async (position, move) => (await session).destinationOf(position, move),
  lastChangeOf: async (key, position) => (await session).lastChangeOf(key, position),
};
expose(api);
