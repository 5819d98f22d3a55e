import { expose } from "comlink";
import { check } from "../../../checker/check.ts";
import { JavaExerciseRunner } from "../../../checker/runners/java-exercise/java-exercise-runner.ts";
import { loadBundledCompiler } from "../../replays/memory/bundled-compiler.ts";
import { models } from "../../replays/memory/bundled-models.ts";

const compiler = loadBundledCompiler();

async function runnerFor(slug: string, source: string): Promise<JavaExerciseRunner> {
  return new JavaExerciseRunner(slug, source, { compiler: await compiler, models });
}

const checker = {
  problemsIn: async (slug: string, source: string) => (await runnerFor(slug, source)).problems,
  check: async (slug: string, source: string) => check(slug, source, await runnerFor(slug, source)),
};

export type JavaChecker = typeof checker;

expose(checker);
