import { check as checkWith } from "../../src/checker/check.ts";
import { QuickJsRunner } from "../../src/checker/runners/quickjs/quickjs-runner.ts";

/** Checks TypeScript for an exercise, as its page does. */
export const check = (slug, source) => checkWith(slug, source, new QuickJsRunner(slug, source));
