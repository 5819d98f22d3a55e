import wasmUrl from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import { expose } from "comlink";
import { check } from "../../../checker/check.ts";
import { QuickJsRunner } from "../../../checker/runners/quickjs/quickjs-runner.ts";

let quickJs: WebAssembly.Module | undefined;

const checker = {
  /** Apart from `check`, so that a slow connection is not mistaken for slow code. */
  async prepare() {
    quickJs ??= await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  },
  check: (slug: string, source: string) =>
    check(slug, source, new QuickJsRunner(slug, source, quickJs)),
};

export type TypeScriptChecker = typeof checker;

expose(checker);
