import { expose } from "comlink";
import { checkProject } from "../../../checker/projects/check-project.ts";
import type { CheckEvent } from "../../../checker/projects/report.ts";
import { loadBundledCompiler } from "../../replays/memory/bundled-compiler.ts";
import { models } from "../../replays/memory/bundled-models.ts";
import type { Submission } from "./submission.ts";

const compiler = loadBundledCompiler();
let events: Generator<CheckEvent> | undefined;

const api = {
  async load(): Promise<void> {
    await compiler;
  },
  async begin(submission: Submission): Promise<void> {
    events = checkProject({ ...submission, compiler: await compiler, models });
  },
  /** Nothing, once the check has ended. */
  next(): CheckEvent | undefined {
    const step = events?.next();
    return step?.done === false ? step.value : undefined;
  },
};
expose(api);

export type CheckWorker = typeof api;
